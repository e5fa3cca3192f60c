#nullable enable

using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

namespace SeededMazes
{
    /// <summary>Starts a group of fields that the inspector folds away. Groups with one title are joined.</summary>
    [AttributeUsage(AttributeTargets.Field)]
    internal sealed class FoldoutAttribute : Attribute
    {
        public FoldoutAttribute(string title) => Title = title;

        public string Title { get; }

        /// <summary>Whether a recipe file takes the place of these fields.</summary>
        public bool IsRecipe { get; set; }

        /// <summary>The paths of a component's public fields, by title. Those before any title have an empty one.</summary>
        public static ILookup<string, string> Group(Type component, bool hasRecipeFile) => Fields(component, "")
            .Where(field => !(hasRecipeFile && field.Group.IsRecipe))
            .ToLookup(field => field.Group.Title, field => field.Path);

        private static bool IsSpreadOut(Type type) =>
            type.GetFields().Any(field => field.IsDefined(typeof(FoldoutAttribute)));

        private static IEnumerable<(FoldoutAttribute Group, string Path)> Fields(Type? type, string prefix)
        {
            if (type == null)
            {
                return Enumerable.Empty<(FoldoutAttribute, string)>();
            }
            var (fields, group) = (Fields(type.BaseType, prefix).ToList(), new FoldoutAttribute(""));
            var own = type.GetFields(BindingFlags.Public | BindingFlags.Instance | BindingFlags.DeclaredOnly);
            foreach (var field in own.OrderBy(field => field.MetadataToken))
            {
                group = field.GetCustomAttribute<FoldoutAttribute>() ?? group;
                fields.AddRange(IsSpreadOut(field.FieldType)
                    ? Fields(field.FieldType, $"{prefix}{field.Name}.")
                    : new[] { (group, prefix + field.Name) });
            }
            return fields;
        }
    }
}
