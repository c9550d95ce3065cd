// The build imports these as text.

declare module "*.py" {
  const text: string;
  export default text;
}
declare module "*.java" {
  const text: string;
  export default text;
}

declare module "*.cpp" {
  const text: string;
  export default text;
}
declare module "pyodide/pyodide.asm.mjs";
