#nullable enable

using System;
using System.Diagnostics.CodeAnalysis;

namespace SeededMazes.Interop
{
    /// <summary>
    /// A pointer to a native object, and the allocation that it lives in: its own, or that of the object that lent it.
    /// The pointer can be had only through a <see cref="Lease{T}"/>.
    /// </summary>
    [SuppressMessage("Design", "CA1001", Justification = "It is disposable; the rule misses that in a generic struct.")]
    internal readonly unsafe struct Handle<T> : IDisposable
        where T : unmanaged
    {
        private readonly Allocation allocation;
        private readonly T* pointer;
        private readonly bool isLent;

        /// <summary>Takes charge of an object that the library has just made.</summary>
        public Handle(T* pointer, Freer free, string typeName)
        {
            allocation = new OwnAllocation(pointer, free, typeName);
            this.pointer = pointer;
            isLent = false;
        }

        private Handle(Allocation lender, T* pointer)
        {
            allocation = lender;
            this.pointer = pointer;
            isLent = true;
        }

        public delegate void Freer(T* self);

        public delegate TValue Reader<TValue>(T* self);

        public delegate void Writer<TValue>(T* self, TValue* value)
            where TValue : unmanaged;

        public delegate TItem* Lender<TItem>(T* self, nuint* count)
            where TItem : unmanaged;

        public delegate nuint Copier<TItem>(T* self, TItem* buffer, nuint capacity)
            where TItem : unmanaged;

        public Lease<T> Lease() => new Lease<T>(allocation, pointer);

        /// <summary>Wraps an object that this one has lent.</summary>
        public Handle<TLent> Lent<TLent>(TLent* lent)
            where TLent : unmanaged => new Handle<TLent>(allocation, lent);

        /// <summary>Wraps an array that this one has lent.</summary>
        public ArrayView<TItem> Lent<TItem>(TItem* items, nuint count)
            where TItem : unmanaged => new ArrayView<TItem>(allocation, items, checked((int)count));

        /// <summary>Returns a wrapper of something that this one has lent, or throws if it is disposed.</summary>
        public TPart IfAlive<TPart>(TPart part)
        {
            using var self = Lease();
            return part;
        }

        /// <summary>Calls an export that returns a value.</summary>
        public TValue Get<TValue>(Reader<TValue> read)
        {
            using var self = Lease();
            return read(self);
        }

        /// <summary>Calls an export that writes a struct.</summary>
        public TValue Get<TValue>(Writer<TValue> write)
            where TValue : unmanaged
        {
            using var self = Lease();
            TValue value = default;
            write(self, &value);
            return value;
        }

        /// <summary>Calls an export that lends an array.</summary>
        public ArrayView<TItem> View<TItem>(Lender<TItem> lend)
            where TItem : unmanaged
        {
            using var self = Lease();
            nuint count;
            TItem* items = lend(self, &count);
            return Lent(items, count);
        }

        /// <summary>Calls an export that fills a buffer, and returns how many items there are in all.</summary>
        public int CopyTo<TItem>(Span<TItem> destination, Copier<TItem> copy)
            where TItem : unmanaged
        {
            using var self = Lease();
            fixed (TItem* buffer = destination)
            {
                return checked((int)copy(self, buffer, (nuint)destination.Length));
            }
        }

        public TItem[] ToArray<TItem>(Copier<TItem> copy)
            where TItem : unmanaged
        {
            var items = new TItem[CopyTo(Span<TItem>.Empty, copy)];
            CopyTo(items, copy);
            return items;
        }

        public void Dispose()
        {
            if (!isLent)
            {
                allocation.Dispose();
            }
        }

        private sealed class OwnAllocation : Allocation
        {
            private readonly Freer free;

            public OwnAllocation(T* pointer, Freer free, string typeName)
                : base((IntPtr)pointer, typeName) => this.free = free;

            protected override void Free() => free((T*)handle);
        }
    }
}
