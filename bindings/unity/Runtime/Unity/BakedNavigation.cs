#nullable enable

using System;
using System.Collections.Generic;
using System.Threading.Tasks;
using UnityEngine;
using UnityEngine.AI;

namespace SeededMazes
{
    /// <summary>A level's NavMesh and links, for the default agent type.</summary>
    internal sealed class BakedNavigation : IDisposable
    {
        private const int AgentType = 0;

        private readonly NavMeshData data = new NavMeshData(AgentType);
        private readonly MazeNavMeshSources sources;
        private readonly NavMeshBuildSettings settings;
        private readonly List<NavMeshLinkData> links;
        private (NavMeshDataInstance Surface, List<NavMeshLinkInstance> Links)? registered;
        private bool isDisposed;

        public BakedNavigation(
            MazeLevel level, Transform placement, float agentRadius, float agentHeight, Jumps jumps, bool allowDrops)
        {
            sources = new MazeNavMeshSources(level, placement);
            settings = NavMesh.GetSettingsByID(AgentType);
            settings.agentRadius = agentRadius;
            if (agentHeight > 0)
            {
                settings.agentHeight = agentHeight;
            }
            if (BakeRules.VoxelSize(level, agentRadius) is float voxelSize)
            {
                settings.overrideVoxelSize = true;
                settings.voxelSize = voxelSize;
            }
            data.position = placement.position;
            data.rotation = placement.rotation;
            links = MazeNavMeshSources.Links(level, placement, jumps, AgentType, allowDrops);
        }

        public void Register() => registered ??= (NavMesh.AddNavMeshData(data), links.ConvertAll(NavMesh.AddLink));

        public void Unregister()
        {
            if (registered is var (surface, added))
            {
                added.ForEach(NavMesh.RemoveLink);
                NavMesh.RemoveNavMeshData(surface);
                registered = null;
            }
        }

        public void Bake() => NavMeshBuilder.UpdateNavMeshData(data, settings, sources.Sources, sources.Bounds);

        public async Task BakeAsync()
        {
            var baking = NavMeshBuilder.UpdateNavMeshDataAsync(data, settings, sources.Sources, sources.Bounds);
            while (!isDisposed && !baking.isDone)
            {
                await Task.Yield();
            }
        }

        public void Dispose()
        {
            isDisposed = true;
            NavMeshBuilder.Cancel(data);
            Unregister();
            MazeContent.Discard(data);
            sources.Dispose();
        }
    }
}
