#nullable enable

using System;
using UnityEngine;

namespace SeededMazes
{
    /// <summary>The prefab that is placed, and turned, wherever a kit uses a module.</summary>
    [Serializable]
    public sealed class ModulePrefab
    {
        /// <summary>The module's id, or the scene that the kit names for it.</summary>
        [Tooltip("The module's id, or the scene that the kit names for it.")]
        public string module = "";

        /// <summary>
        /// Its origin goes on the middle of the module's floor, with north along +Z before it is turned.
        /// </summary>
        [Tooltip("Its origin goes on the middle of the module's floor, with north along +Z before it is turned.")]
        public GameObject? prefab;

        internal bool Serves(LevelModule placed) =>
            module.Length > 0 && (module == placed.Id || module == placed.Scene);
    }
}
