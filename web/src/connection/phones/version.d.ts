/** Made by web/site/version.ts. */
declare module "virtual:version" {
  const version: import("./codes").Version;
  export default version;
}
