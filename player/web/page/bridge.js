// The functions of bridge.h. page.js sets Module.pictures and Module.texts.
mergeInto(LibraryManager.library, {
  pageMeasureImage: function (path, facts) {
    HEAPF64.set(Module["pictures"].measure(UTF8ToString(path)), facts >> 3);
  },
  pagePaintImage: function (path, width, height, pixels) {
    HEAPU8.set(Module["pictures"].paint(UTF8ToString(path), width, height), pixels);
  },
  pageMeasureText: function (block, facts) {
    HEAPF64.set(Module["texts"].measure(JSON.parse(UTF8ToString(block))), facts >> 3);
  },
  pagePaintText: function (block, left, top, scale, width, height, pixels) {
    HEAPU8.set(Module["texts"].paint(JSON.parse(UTF8ToString(block)), left, top, scale, width, height), pixels);
  },
  pageResizeCanvas: function (width, height) {
    var canvas = Module["canvas"];
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
  },
  pageKeepSnapshot: function (name) {
    Module["pictures"].keepSnapshot(UTF8ToString(name), Module["canvas"]);
  },
  pageDropSnapshot: function (name) {
    Module["pictures"].dropSnapshot(UTF8ToString(name));
  },
});
