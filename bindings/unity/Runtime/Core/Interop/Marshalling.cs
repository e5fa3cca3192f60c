#nullable enable

using System;
using System.Runtime.InteropServices;
using System.Text;

namespace SeededMazes.Interop
{
    /// <summary>Statuses, strings and arguments on their way in and out.</summary>
    internal static unsafe class Marshalling
    {
        /// <summary>Throws on half a surrogate pair, which would otherwise give two seeds the same maze.</summary>
        public static readonly UTF8Encoding Utf8 = new UTF8Encoding(false, throwOnInvalidBytes: true);

        public static void Check(int status, SmzError* error)
        {
            if (status != Native.SMZ_OK)
            {
                throw new MazeException((MazeStatus)status, Terminated(error->message));
            }
        }

        public static string Terminated(byte* text) => Marshal.PtrToStringUTF8((IntPtr)text);

        public static T NotNull<T>(T? argument, string name)
            where T : class => argument ?? throw new ArgumentNullException(name);

        public static byte[] Encode(string text, string name) => Utf8.GetBytes(NotNull(text, name));

        /// <summary>What <c>fixed</c> pins. Not every build of Mono can pin a read-only span itself.</summary>
        public static ref T First<T>(ReadOnlySpan<T> items) => ref MemoryMarshal.GetReference(items);

        public static string Decode(ArrayView<byte> text)
        {
            using var bytes = text.Lease();
            return text.Count == 0 ? "" : Utf8.GetString(bytes, text.Count);
        }

        public static uint Unsigned(int index) =>
            index >= 0 ? (uint)index : throw new ArgumentOutOfRangeException(nameof(index), index, "It is negative.");

        public static uint Flag(bool value) => value ? 1u : 0u;

        public static uint ToChoice(bool? value) =>
            (uint)(value is bool on ? (on ? Native.SMZ_CHOICE_ON : Native.SMZ_CHOICE_OFF) : Native.SMZ_CHOICE_DEFAULT);

        public static bool? FromChoice(uint choice) =>
            choice == Native.SMZ_CHOICE_DEFAULT ? null : choice == Native.SMZ_CHOICE_ON;
    }
}
