import { createRequire } from 'node:module';

const FONT = 'DejaVu Sans';

/** Discord shows no SVG, and servers have no fonts, so pictures are drawn here with a font of our own. */
export async function pngOf(svg: string, zoom: number = 1): Promise<Uint8Array> {
  const { renderAsync } = await import('@resvg/resvg-js');
  const fontFiles = ['DejaVuSans.ttf', 'DejaVuSans-Bold.ttf'].map((file) =>
    createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${file}`),
  );
  const font = { loadSystemFonts: false, fontFiles, defaultFontFamily: FONT };
  return (await renderAsync(svg, { font, background: '#fff', fitTo: { mode: 'zoom', value: zoom } })).asPng();
}
