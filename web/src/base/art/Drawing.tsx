import { OUTLINE } from "./ink";

/** Path data, its fill (a bare line without one), and its outline's width if not the usual. */
export type Shape = readonly [path: string, fill?: string, outline?: number];

/** Shapes painted in order, the last on top. */
export function Drawing({ shapes, transform }: { shapes: readonly Shape[]; transform?: string }) {
  return (
    <g {...OUTLINE} transform={transform}>
      {shapes.map(([path, fill, outline]) => (
        <path key={path} d={path} fill={fill} stroke-width={outline} />
      ))}
    </g>
  );
}
