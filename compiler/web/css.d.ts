/** A style sheet that the bundler adds to the page. */
declare module "*.css";
