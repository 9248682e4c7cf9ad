export const VIEWPORTS = {
  phone: { width: 360, height: 740 },
  tablet: { width: 768, height: 1024 },
  laptop: { width: 1366, height: 768 },
  tv: { width: 1920, height: 1080 },
} as const;

export type DeviceKind = keyof typeof VIEWPORTS;
