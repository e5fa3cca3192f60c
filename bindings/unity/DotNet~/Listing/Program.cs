using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;

namespace SeededMazes.Listing
{
    /// <summary>Compiles the package in the folder given, and prints the facts of its public types.</summary>
    internal static class Program
    {
        private static int Main(string[] arguments)
        {
            string runtime = Path.Combine(arguments[0], "Runtime");
            var files = Below(runtime, "*.cs").Concat(Below(Path.Combine(arguments[0], "DotNet~/UnityApi"), "*.cs"));
            string libraries = (string)AppContext.GetData("TRUSTED_PLATFORM_ASSEMBLIES");
            var compilation = CSharpCompilation.Create(
                "Package",
                files.Select(file => CSharpSyntaxTree.ParseText(File.ReadAllText(file), path: file)),
                libraries.Split(Path.PathSeparator).Select(library => MetadataReference.CreateFromFile(library)),
                new CSharpCompilationOptions(OutputKind.DynamicallyLinkedLibrary, allowUnsafe: true));
            var errors = compilation.GetDeclarationDiagnostics()
                .Where(diagnostic => diagnostic.Severity == DiagnosticSeverity.Error).ToList();
            if (errors.Count > 0)
            {
                errors.ForEach(Console.Error.WriteLine);
                return 1;
            }

            var facts = new Facts(compilation);
            var types = compilation.GetSymbolsWithName(_ => true, SymbolFilter.Type).Cast<INamedTypeSymbol>().ToList();
            foreach (string definition in Below(runtime, "*.asmdef"))
            {
                string assembly = File.ReadLines(definition).First(line => line.Contains("\"name\"")).Split('"')[3];
                Console.WriteLine($"{assembly}: assembly with GUID {Facts.GuidOf(definition)}");
                string folder = Path.GetDirectoryName(definition) + Path.DirectorySeparatorChar;
                var own = types.Where(type => Facts.FilesOf(type).First().StartsWith(folder, StringComparison.Ordinal));
                foreach (string fact in own.SelectMany(type => facts.OfType(type, assembly)))
                {
                    Console.WriteLine(fact);
                }
            }
            return 0;
        }

        private static IEnumerable<string> Below(string folder, string pattern) =>
            Directory.EnumerateFiles(folder, pattern, SearchOption.AllDirectories);
    }
}
