// This is in the oldest JavaScript, so that a browser that cannot run the game can still say so.
// CSS's min() came with Chromium 79, and BigInt with iOS 14.
if (!(window.BigInt && window.CSS && CSS.supports("width", "min(1px, 2px)"))) {
  document.getElementById("too-old").removeAttribute("hidden");
  document.getElementById("app").setAttribute("hidden", "");
}
