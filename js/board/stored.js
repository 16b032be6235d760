// One JSON value in the browser's storage. Where that is forbidden or full, the value lasts as long as the page.

/**
 * @param {"localStorage" | "sessionStorage"} area
 * @param {string} name
 */
export function storedValue(area, name) {
  /** @type {unknown} */
  let unsaved;
  return {
    /** @returns {any} null if there is none */
    read() {
      try {
        return unsaved ?? JSON.parse(window[area].getItem(name) ?? "null");
      } catch {
        return null;
      }
    },

    /** @param {unknown} value */
    write(value) {
      try {
        window[area].setItem(name, JSON.stringify(value));
        unsaved = undefined;
      } catch {
        unsaved = value;
      }
    },
  };
}
