/* The card on which flights leave the page as text, and a friend's comes in. */
/* global encodeFlights, formatFlight, get, say, show */
/* exported Exchange */
'use strict';

class Exchange {
  constructor() {
    /** What the download would hold. */
    this.flights = '';
    get('text').addEventListener('focus', () => get('text').select());
  }

  /**
   * @param {'send' | 'share' | 'race'} errand
   * @param {string} text
   */
  fill(errand, text) {
    show('errand', say(errand));
    show('advice', say(`${errand}Advice`));
    show('receipt', errand === 'share' && !location.protocol.startsWith('http') ? say('localLink') : '');
    get('text').value = text;
    get('text').readOnly = errand !== 'race';
    get('copy').hidden = errand === 'race';
    get('accept').hidden = errand !== 'race';
    get('save').hidden = errand !== 'send';
  }

  /** @param {string} flights the text of a .flights file */
  async offerFlights(flights) {
    this.flights = flights;
    this.fill('send', await encodeFlights(flights));
  }

  /** @param {Flight} landing */
  async offerLink(landing) {
    this.fill('share', `${location.href.split('#')[0]}#${await encodeFlights(formatFlight(landing))}`);
  }

  askForLink() {
    this.fill('race', '');
  }

  /** The old command comes first, since it also works in a sandboxed frame. */
  async copy() {
    get('text').focus();
    get('text').setSelectionRange(0, get('text').value.length);
    const isCopied = document.execCommand('copy') ||
      await Promise.resolve().then(() => navigator.clipboard.writeText(get('text').value)).then(() => true, () => false);
    if (isCopied) get('copy').focus();
    show('receipt', say(isCopied ? 'copied' : 'notCopied'));
  }

  /** A page is not told whether its download was allowed. */
  save() {
    const link = document.createElement('a');
    link.href = URL.createObjectURL(new Blob([this.flights], { type: 'application/octet-stream' }));
    link.download = `${document.title}.flights`;
    link.click();
    show('receipt', say('saved'));
  }
}
