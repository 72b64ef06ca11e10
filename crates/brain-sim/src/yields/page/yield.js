// Each replay is a page of its own, kept in Base64 after its frame.
for (const frame of document.querySelectorAll(".replay iframe")) {
  const text = atob(frame.nextElementSibling.textContent);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  frame.src = URL.createObjectURL(new Blob([bytes], { type: "text/html" }));
}
