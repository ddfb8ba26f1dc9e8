import { OUTLINE } from "./ink";

/**
 * A shape is path data, a fill (a line has none), and the outline's width if it is not the usual.
 */
export type Shape = readonly [path: string, fill?: string, outline?: number];

/** Paints the shapes in order, with the last on top. */
export function Drawing({ shapes, transform }: { shapes: readonly Shape[]; transform?: string }) {
  return (
    <g {...OUTLINE} transform={transform}>
      {shapes.map(([path, fill, outline]) => (
        <path key={path} d={path} fill={fill} stroke-width={outline} />
      ))}
    </g>
  );
}
