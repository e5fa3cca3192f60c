using System;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using SeededMazes;
using SeededMazes.Interop;

var imports = typeof(Native).GetMethods(BindingFlags.Static | BindingFlags.Public | BindingFlags.NonPublic)
    .SelectMany(method => method.GetCustomAttributes<DllImportAttribute>());
Claim(imports.Select(import => import.Value).Distinct().SequenceEqual(new[] { "__Internal" }), "imports are linked in");

var work = WorkerThreads.Run(() => Environment.CurrentManagedThreadId);
Claim(work.IsCompleted && work.Result == Environment.CurrentManagedThreadId, "work is done by its caller");
Claim(WorkerThreads.Count == 0, "endless levels get no workers");

static void Claim(bool holds, string claim)
{
    Console.WriteLine($"web: {claim} ... {(holds ? "ok" : "FAILED")}");
    Environment.ExitCode |= holds ? 0 : 1;
}
