// Keeps the viewer's place in the page's address, with an entry in the history for each branch.

/** Browsers limit how often the address may change, and dragging the slider would pass the limit. */
const ADDRESS_DELAY = 150;

export class AddressBar {
  /** @type {number | undefined} */
  #timer;
  #address = "";

  /** @param {string} version Of the page's contents. */
  constructor(version) {
    this.version = version;
  }

  /** None if the address was left by an earlier page that was written to the same file. */
  read() {
    const isStale = history.state && history.state.version !== this.version;
    return (!isStale && location.hash.slice(1)) || undefined;
  }

  /** @param {string} address */
  replace(address) {
    clearTimeout(this.#timer);
    this.#address = address;
    history.replaceState({ version: this.version }, "", `#${address}`);
  }

  /**
   * @param {string} address
   * @param {boolean} isNewBranch
   */
  move(address, isNewBranch) {
    if (isNewBranch && address !== this.#address) {
      // The entry that is left must hold the last step taken in it.
      this.replace(this.#address);
      history.pushState({ version: this.version }, "", `#${address}`);
    } else {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.replace(address), ADDRESS_DELAY);
    }
    this.#address = address;
  }
}
