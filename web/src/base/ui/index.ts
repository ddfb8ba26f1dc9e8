import "./ui.css";
import "./fields.css";

export { Button, IconButton } from "./Button";
export { Dialog } from "./Dialog";
export { Fold } from "./Fold";
export { bound, Choices, Select, Stepper, Switch, submit, TextField } from "./fields";
export { Icon, type IconName } from "./Icon";
export { lazy } from "./lazy";
export { Toast, toast } from "./Toast";
