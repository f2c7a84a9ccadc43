/** The part of doiuse that browsers.ts uses. The package's own types cannot be imported. */
declare module "doiuse" {
  interface Use {
    featureData: { title: string; missing?: string };
    usage: import("postcss").Node;
  }
  export default function doiuse(options: {
    ignore: string[];
    onFeatureUsage: (use: Use) => void;
  }): import("postcss").Plugin;
}
