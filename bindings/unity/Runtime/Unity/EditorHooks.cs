#nullable enable

using System;
using UnityEngine;

namespace SeededMazes
{
    /// <summary>What only the editor can do. Its assembly sets these, and in a player they are null.</summary>
    internal static class EditorHooks
    {
        public static Func<Material>? FindDefaultMaterial { get; set; }

        /// <summary>Runs an action once the editor has finished what it is doing.</summary>
        public static Action<Action>? Defer { get; set; }
    }
}
