// Undoes pack_for_page: base64, then zlib.

function unpacked(text) {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")));
}

const unpackJson = (text) => unpacked(text).json();
const unpackBytes = async (text) => new Uint8Array(await unpacked(text).arrayBuffer());
