#nullable enable

using System;
using UnityEngine;

namespace SeededMazes
{
    // The work of each frame, and the events that it raises.
    public sealed partial class SeededMazeEndless
    {
        private const int MaxWorkers = 4;

        private enum Effort { FirstChunk, Budget, Everything }

        internal void OnShown(SeededMazeChunk chunk)
        {
            loaded.Add(chunk.Coord, chunk);
            if (baked != null)
            {
                chunk.Navigation = baked.Add(chunk.Level, chunk.Chunks, chunk.transform);
                unbaked.Add(chunk);
            }
            if (Warning == null && chunk.Warning != null)
            {
                Warning = chunk.Warning;
                Debug.LogWarning(Warning, this);
            }
            chunk.Objects.Modules.ForEach(modulePlaced.Invoke);
            chunkLoaded.Invoke(chunk);
        }

        internal void OnRemoved(SeededMazeChunk chunk)
        {
            made.Remove(chunk);
            unbaked.Remove(chunk);
            if (chunk.Navigation != null)
            {
                baked?.Remove(chunk.Navigation);
            }
            if (loaded.TryGetValue(chunk.Coord, out var whole) && ReferenceEquals(whole, chunk))
            {
                loaded.Remove(chunk.Coord);
                chunkDropped.Invoke(chunk);
            }
        }

        private SeededMazeChunk Make(Coord coord, MazeOutcome outcome, SeededMazeProps[] kinds)
        {
            var chunk = SeededMazeChunk.Create(this, coord, outcome, kinds);
            made.Add(chunk);
            Place(chunk);
            // A replacement stays out of the way until it is whole. Any other spreads its cost to physics too.
            chunk.gameObject.SetActive(!loaded.ContainsKey(coord));
            return chunk;
        }

        private void BeginWork()
        {
            if (isWorking)
            {
                throw new InvalidOperationException(
                    "A chunk's event cannot generate, clear, finish loading or shift the origin: wait for Update.");
            }
            isWorking = true;
        }

        /// <summary>Returns false if a chunk is refused.</summary>
        private bool Work(Effort effort)
        {
            BeginWork();
            try
            {
                FollowOriginCell();
                schedule!.Workers = threaded ? Math.Min(WorkerThreads.Count, MaxWorkers) : 0;
                if (effort == Effort.Everything)
                {
                    schedule.Finish(TargetCell);
                }
                else
                {
                    schedule.Update(TargetCell, frameBudget);
                }
                if (effort == Effort.Budget)
                {
                    baked?.KeepBaking();
                }
                else
                {
                    baked?.Bake();
                }
                while (unbaked.Count > 0 && unbaked[0].Navigation!.IsBaked)
                {
                    var chunk = unbaked[0];
                    unbaked.RemoveAt(0);
                    chunkBaked.Invoke(chunk);
                }
            }
            finally
            {
                isWorking = false;
            }
            return schedule.Refusal == null || Fail(schedule.Refusal);
        }

        private bool Fail(string refusal)
        {
            Clear();
            Refusal = refusal;
            Debug.LogError(refusal, this);
            failed.Invoke(refusal);
            return false;
        }

        private void Start()
        {
            settingsChanged = false;
            if (autoGenerate && source == null)
            {
                Generate();
            }
        }

        private void Update()
        {
            if (settingsChanged && (source != null || Refusal != null))
            {
                Generate();
            }
            else if (source != null && Work(Effort.Budget) && IsTargetFar)
            {
                ShiftOrigin(TargetCell);
            }
        }

        private void OnValidate() => settingsChanged = true;

        private void OnEnable() => baked?.Register();

        private void OnDisable() => baked?.Unregister();

        private void OnDestroy()
        {
            // No event is raised, since its listeners may be gone.
            loaded.Clear();
            isWorking = false;
            Clear();
        }
    }
}
