problem_format_version: 2023-07-draft
name:
  en: Teenage Shark
  ko: 청소년 상어
uuid: f45cee59-5722-4e05-89de-fc121a727201
# The statement, tests and programs in this package are under the MIT or the Apache-2.0 licence.
license: permission
rights_owner: The teenage-shark developers
limits:
  time_limit: 1
  memory: 512
