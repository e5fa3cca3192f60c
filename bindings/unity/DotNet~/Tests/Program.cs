using System;
using System.IO;
using System.Linq;
using System.Reflection;

namespace SeededMazes.Tests
{
    /// <summary>
    /// Runs each public static method of each class whose name ends in "Tests". `cargo xtask test unity` prepares its
    /// inputs. A test framework would need NuGet, and would not run on bare Mono.
    /// </summary>
    internal static class Program
    {
        private static string root, inputs;

        public static string Runtime =>
            Type.GetType("Mono.Runtime") != null ? "Mono" : $".NET {Environment.Version.Major}";

        /// <summary>The text of a file in the repository.</summary>
        public static string Source(string path) => File.ReadAllText(Path.Combine(root, path));

        /// <summary>The lines of a file that the task wrote.</summary>
        public static string[] Input(string name) => File.ReadAllLines(Path.Combine(inputs, name));

        private static int Main(string[] arguments)
        {
            switch (arguments.FirstOrDefault())
            {
                case "test":
                    (root, inputs) = (arguments[1], arguments[2]);
                    var types = typeof(Program).Assembly.GetTypes();
                    return Run(types.Where(type => type.Name.EndsWith("Tests", StringComparison.Ordinal)).ToArray());
                case "old-library":
                    return Run(typeof(OldLibrary));
                case "bake":
                    (root, Bakes.Baker) = (arguments[1], arguments[2]);
                    return Run(typeof(Bakes));
                case "bench":
                    Benchmark.Run();
                    return 0;
                default:
                    Console.Error.WriteLine("usage: test ROOT INPUTS | old-library | bake ROOT PROGRAM | bench");
                    return 2;
            }
        }

        private static int Run(params Type[] classes)
        {
            var tests = classes.SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static)).ToList();
            int failed = 0;
            foreach (var test in tests)
            {
                try
                {
                    test.Invoke(null, null);
                }
                catch (TargetInvocationException failure)
                {
                    failed++;
                    Console.WriteLine($"FAILED {test.DeclaringType.Name}.{test.Name}: {failure.InnerException}");
                }
            }
            Console.WriteLine($"{Runtime}: {tests.Count - failed} passed, {failed} failed");
            return failed == 0 && tests.Count > 0 ? 0 : 1;
        }
    }
}
