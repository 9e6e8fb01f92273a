import * as TsMorph from "ts-morph";
import { docLines } from "../../emit/docs.js";
import type { Import, Statement } from "../../emit/modules.js";

const { StructureKind, VariableDeclarationKind } = TsMorph;
export const { Project, ts } = TsMorph;

export function importStructure(imported: Import): TsMorph.ImportDeclarationStructure {
  return { kind: StructureKind.ImportDeclaration, ...imported };
}

function docsOf(text = ""): string[] {
  // ts-morph would take a star at the start of a line for the comment's own margin.
  const lines = docLines(text).map((line) => line.replace(/^\s*\*/, "\\*"));
  return lines.length === 0 ? [] : [lines.join("\n")];
}

/** A declaration as ts-morph describes one. */
export function structureOf(statement: Statement): TsMorph.StatementStructures {
  const { name } = statement;
  const common = {
    isExported: statement.exported,
    docs: docsOf(statement.doc),
    leadingTrivia: "\n",
  };
  switch (statement.kind) {
    case "function":
      return {
        ...common,
        kind: StructureKind.Function,
        name,
        typeParameters: [...(statement.typeParameters ?? [])],
        parameters: statement.parameters.map(({ optional, ...rest }) => ({
          ...rest,
          hasQuestionToken: optional,
        })),
        returnType: statement.returns,
        statements: statement.body,
      };
    case "constant":
      return {
        ...common,
        kind: StructureKind.VariableStatement,
        declarationKind: VariableDeclarationKind.Const,
        declarations: [{ name, type: statement.type, initializer: statement.value }],
      };
    case "alias":
      return { ...common, kind: StructureKind.TypeAlias, name, type: statement.type };
    case "interface":
      return {
        ...common,
        kind: StructureKind.Interface,
        name,
        properties: statement.properties.map(({ optional, doc, ...rest }) => ({
          ...rest,
          isReadonly: true,
          hasQuestionToken: optional,
          docs: docsOf(doc),
        })),
      };
  }
}
