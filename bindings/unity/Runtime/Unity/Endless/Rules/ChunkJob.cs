#nullable enable

using System;
using System.Collections.Generic;
using System.Threading.Tasks;

namespace SeededMazes
{
    /// <summary>One chunk, from when it is first wanted until it is dropped.</summary>
    internal sealed class ChunkJob
    {
        // Whichever thread comes to it first builds it, so the main one never waits for a place in the pool.
        private readonly Lazy<MazeOutcome> outcome;
        private Task? worker;
        private IEnumerator<object>? steps;

        public ChunkJob(ChunkSource source, Coord chunk) =>
            (Chunk, outcome) = (chunk, new Lazy<MazeOutcome>(() => source.Build(chunk)));

        public Coord Chunk { get; }

        public IChunkObjects? Objects { get; private set; }

        public string? Refusal { get; private set; }

        /// <summary>Whether <see cref="Step"/> would wait for another thread.</summary>
        public bool IsWaiting => worker != null && !worker.IsCompleted && !outcome.IsValueCreated;

        public void StartWorker() => worker ??= WorkerThreads.Run(() => outcome.Value);

        /// <summary>Returns false once its objects are whole, or it is refused.</summary>
        public bool Step(Func<Coord, MazeOutcome, IChunkObjects> make)
        {
            if (steps != null)
            {
                return steps.MoveNext();
            }
            Refusal = outcome.Value.Refusal;
            if (Refusal == null)
            {
                Objects = make(Chunk, outcome.Value);
                steps = Objects.Build().GetEnumerator();
            }
            return Refusal == null;
        }

        public void Discard()
        {
            try
            {
                Objects?.Remove();
            }
            finally
            {
                if (outcome.IsValueCreated)
                {
                    outcome.Value.Free();
                }
                else
                {
                    worker?.ContinueWith(_ => outcome.Value.Free(), TaskScheduler.Default);
                }
            }
        }
    }
}
