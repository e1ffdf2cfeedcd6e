// Tells a browser that is too old so, in a language that any can read. The floor itself is in package.json.
(function () {
  function isRecent() {
    try {
      // Safari from 16.4, Chrome from 111 and Firefox from 121.
      return (
        new RegExp('(?<!a)b').test('b') &&
        CSS.supports('color', 'color-mix(in srgb, red, red)') &&
        CSS.supports('selector(:has(a))')
      );
      // eslint-disable-next-line @typescript-eslint/no-unused-vars -- Older browsers need the name.
    } catch (error) {
      return false;
    }
  }

  function add(parent, tag, text, style) {
    var element = parent.appendChild(document.createElement(tag));
    element.textContent = text;
    element.style.cssText = style;
    return element;
  }

  if (isRecent()) return;
  var notice = add(
    document.body,
    'div',
    '',
    'position:fixed;top:0;right:0;bottom:0;left:0;z-index:9999;overflow:auto;padding:12vh 24px;background:#15110d;color:#f4ebd9;font:18px/1.4 sans-serif;text-align:center',
  );
  notice.setAttribute('role', 'alert');
  add(notice, 'h1', 'This browser is too old', 'color:#f0cf85;font:bold 26px sans-serif');
  add(
    notice,
    'p',
    'Centerpiece needs an iPhone or iPad with iOS 16.4, or Safari 16.4, Chrome 111 or Firefox 121, or anything newer. Update this one, or borrow another device.',
    'max-width:28em;margin:1em auto',
  );
  add(
    notice,
    'button',
    'Try anyway',
    'padding:12px 24px;border:0;border-radius:12px;background:#d9ae54;color:#15110d;font:inherit',
  ).onclick = function () {
    document.body.removeChild(notice);
  };
})();
