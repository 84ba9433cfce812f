const MASK_NO_GO = [17, 35, 54];
const MASK_DARKEST = [44, 56, 56];
const MASK_LIGHTEST = [62, 78, 72];

/** A canvas with a pixel for each of the mask's. Surface types keep their order of brightness. */
async function maskImage(mask) {
  const shades = Array.from({ length: 256 }, (_, value) =>
    mask.no_go.includes(value)
      ? MASK_NO_GO
      : MASK_DARKEST.map((dark, channel) => dark + ((MASK_LIGHTEST[channel] - dark) * value) / 255));
  const image = new ImageData(mask.width, mask.height);
  image.data.fill(255);
  (await unpackBytes(mask.pixels)).forEach((value, index) => image.data.set(shades[value], 4 * index));
  const canvas = element("canvas", { width: mask.width, height: mask.height });
  canvas.getContext("2d").putImageData(image, 0, 0);
  return canvas;
}
