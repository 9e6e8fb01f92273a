import * as TsMorph from "ts-morph";
import { docLines } from "../../emit/docs.js";
import type { SourceModule, Statement } from "../../emit/modules.js";

const { printStructure, StructureKind, VariableDeclarationKind } = TsMorph;

/**
 * A module's opening, and then each of its statements. ts-morph builds the imports and declarations
 * around the bodies that the emitter printed.
 */
export function sectionsOf(
  { imports, statements }: SourceModule,
  banner: string,
): [string, ...string[]] {
  const opening = imports.map((each) =>
    printStructure({ kind: StructureKind.ImportDeclaration, ...each }),
  );
  return [
    [banner, "", ...opening].join("\n").trimEnd(),
    ...statements.map((each) =>
      typeof each === "string" ? each : printStructure(structureOf(each)),
    ),
  ];
}

function docsOf(text = ""): string[] {
  // ts-morph would take a star at the start of a line for the comment's own margin.
  const lines = docLines(text).map((line) => line.replace(/^\s*\*/, "\\*"));
  return lines.length === 0 ? [] : [lines.join("\n")];
}

/** A declaration as ts-morph describes one. */
function structureOf(statement: Statement): TsMorph.StatementStructures {
  const { name } = statement;
  const common = {
    isExported: statement.exported,
    docs: docsOf(statement.doc),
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
