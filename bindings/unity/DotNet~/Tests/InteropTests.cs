using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using static SeededMazes.Tests.Assert;

namespace SeededMazes.Tests
{
    internal static class InteropTests
    {
        private const BindingFlags Instance = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;
        private static readonly Assembly Core = typeof(MazeLayout).Assembly;

        private static string CName(Type type) => type.CustomAttributes
            .Where(attribute => attribute.AttributeType.Name == "MirrorsAttribute")
            .Select(attribute => (string)attribute.ConstructorArguments[0].Value)
            .FirstOrDefault() ?? type.Name;

        private static string Plain(string name) => name.ToLowerInvariant()
            .Replace("_", "").Replace("<", "").Replace(">kbackingfield", "");

        private static int SizeOf(Type type) => Marshal.SizeOf(type.IsEnum ? Enum.GetUnderlyingType(type) : type);

        public static void EachStructIsLaidOutAsTheCCompilerHasIt()
        {
            var facts = new List<string>();
            foreach (var type in Core.GetTypes().Where(type => CName(type).StartsWith("Smz", StringComparison.Ordinal)))
            {
                var fields = type.GetFields(Instance);
                facts.AddRange(fields.Take(1).Select(_ => $"{CName(type)} has {SizeOf(type)} bytes"));
                facts.AddRange(fields.Select(field =>
                    $"{CName(type)}.{field.Name} has {SizeOf(field.FieldType)} bytes " +
                    $"at {Marshal.OffsetOf(type, field.Name)}"));
            }
            var inC = Program.Input("layouts.txt").Select(fact => Plain(fact.Replace(" so far", ""))).ToList();
            True(inC.Contains("smzerror has 516 bytes"));
            Same(Array.Empty<string>(), inC.Except(facts.Select(Plain)));
            Same(Array.Empty<string>(), facts.Select(Plain).Except(inC));
        }

        public static void EachDeclarationFindsItsExport() =>
            Marshal.PrelinkAll(Core.GetType("SeededMazes.Interop.Native"));

        public static void TheTestsUseEveryPublicMethod()
        {
            var used = ReferencedMembers().Where(member => member.Module == Core.ManifestModule);
            var tokens = new HashSet<int>(used.Select(member => member.MetadataToken));
            var unused =
                from type in Core.GetExportedTypes()
                from method in type.GetMembers().OfType<MethodBase>()
                where method.DeclaringType == type && !method.IsVirtual && !tokens.Contains(method.MetadataToken)
                // A recipe's properties are generated, and RecipeTests reaches them by reflection.
                where !(type == typeof(MazeRecipe) && method.IsSpecialName && !method.IsConstructor)
                select $"{type.Name}.{method.Name}";
            // Of a property that can be set, it is enough to set it.
            Same(Array.Empty<string>(), unused.Where(name => !HasSetter(name)));
        }

        private static bool HasSetter(string getter) => getter.Contains(".get_") && Core.GetExportedTypes()
            .Any(type => type.GetMethods()
                .Any(method => $"{type.Name}.{method.Name}" == getter.Replace(".get_", ".set_")));

        /// <summary>What this assembly's code names in other assemblies, from its table of member references.</summary>
        private static IEnumerable<MemberInfo> ReferencedMembers()
        {
            for (int token = 0x0a000001; ; token++)
            {
                MemberInfo member;
                try
                {
                    member = typeof(InteropTests).Module.ResolveMember(token);
                }
                catch (ArgumentOutOfRangeException)
                {
                    yield break;
                }
                catch (Exception unresolved) when (unresolved is ArgumentException or BadImageFormatException)
                {
                    // It is named inside a generic helper, and means nothing without that one's type arguments.
                    continue;
                }
                yield return member;
            }
        }

        public static void TheLibraryTellsItsVersions()
        {
            Contains($"\"version\": \"{MazeLibrary.Version}\"", Program.Source("bindings/unity/package.json"));
            Contains($"#define SMZ_ABI_VERSION {MazeLibrary.AbiVersion}\n", Program.Source("include/seeded_maze.h"));
            Equal(1, MazeLibrary.SeedContractVersion);
        }
    }
}
