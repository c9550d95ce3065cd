name: Teenage Shark
uuid: f45cee59-5722-4e05-89de-fc121a727201
# The statement, tests and programs in this package are under the MIT or the Apache-2.0 licence.
license: permission
rights_owner: The teenage-shark developers
limits:
  memory: 512
