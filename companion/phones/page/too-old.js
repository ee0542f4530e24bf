// In the oldest syntax, so that a browser which cannot run the page says so.

if (!("fromEntries" in Object && "noModule" in document.createElement("script"))) {
  var notice = document.getElementById("status");
  if (notice) notice.textContent = "This browser is too old. — Ce navigateur est trop ancien.";
}
