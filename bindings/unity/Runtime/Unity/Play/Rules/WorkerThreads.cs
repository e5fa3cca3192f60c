#nullable enable

using System;
using System.Threading.Tasks;

namespace SeededMazes
{
    /// <summary>The threads beside the main one. A web build has none, and would never start a queued task.</summary>
    internal static class WorkerThreads
    {
#if UNITY_WEBGL && !UNITY_EDITOR
        public static int Count => 0;

        public static Task<T> Run<T>(Func<T> work) => Task.FromResult(work());
#else
        public static int Count => Math.Max(1, Environment.ProcessorCount - 1);

        public static Task<T> Run<T>(Func<T> work) => Task.Run(work);
#endif
    }
}
