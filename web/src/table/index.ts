export type { Revealed, TablePlayer, TableProps } from "./props";
export { Table } from "./Table";
