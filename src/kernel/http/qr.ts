import { encode } from 'uqr';

const QUIET_ZONE = 4;
const PIXELS_PER_MODULE = 8;

/** A QR code as an SVG image. One stroke per run of dark modules keeps it to about 2 kB. */
export function qrDataUrl(text: string): string {
  const { data, size } = encode(text, { ecc: 'M', border: QUIET_ZONE });
  const strokes = data.flatMap((modules, y) => {
    const row = modules.map((isDark) => (isDark ? '#' : ' ')).join('');
    return [...row.matchAll(/#+/g)].map((run) => `M${run.index} ${y}.5h${run[0].length}`);
  });
  const pixels = size * PIXELS_PER_MODULE;
  const svg =
    `<svg xmlns="http://www.w3.org/2000/svg" width="${pixels}" height="${pixels}" viewBox="0 0 ${size} ${size}" ` +
    `shape-rendering="crispEdges"><path fill="#fff" d="M0 0h${size}v${size}H0z"/>` +
    `<path stroke="#000" d="${strokes.join('')}"/></svg>`;
  return `data:image/svg+xml;base64,${Buffer.from(svg).toString('base64')}`;
}
