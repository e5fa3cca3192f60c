#nullable enable

using SeededMazes.Interop;
using static SeededMazes.Interop.Native;
using static SeededMazes.Interop.Marshalling;

namespace SeededMazes
{
    // Keys by name, for the generated properties. Null means that a key is not set, and setting it resets the key.
    public sealed unsafe partial class MazeRecipe
    {
        private delegate int Export(SmzRecipe* self, SmzError* error);

        private delegate int KeyExport(SmzRecipe* self, byte* key, nuint length, SmzError* error);

        private delegate int KeyGetter<T>(SmzRecipe* self, byte* key, nuint length, T* value, SmzError* error)
            where T : unmanaged;

        /// <summary>Whether a key, named as in JSON, has a value. An optional one has none until it is set.</summary>
        public bool Has(string key)
        {
            using var self = handle.Lease();
            using var pins = new Pins();
            byte* name = pins.Add(NotNull(key, nameof(key)), out nuint length);
            lock (gate)
            {
                return smz_recipe_has(self, name, length) != 0;
            }
        }

        /// <summary>Any key's value as JSON, or null if it has none.</summary>
        public string? GetJson(string key)
        {
            using var pins = new Pins();
            byte* name = pins.Add(key, out nuint length);
            lock (gate)
            {
                string json = handle.Print((self, made, error) => smz_recipe_get_json(self, name, length, made, error));
                return json == "null" ? null : json;
            }
        }

        /// <summary>Sets any key from its value in JSON. Null brings back its default.</summary>
        public void SetJson(string key, string? json) => Set(key, json != null, (self, name, length, error) =>
        {
            using var pins = new Pins();
            byte* text = pins.Add(json, out nuint textLength);
            return smz_recipe_set_json(self, name, length, text, textLength, error);
        });

        private int? GetInt(string key) =>
            Get<int>(key, (self, name, length, value, error) => smz_recipe_get_int(self, name, length, value, error));

        private void SetInt(string key, int? value) => Set(key, value != null,
            (self, name, length, error) => smz_recipe_set_int(self, name, length, value!.Value, error));

        private bool? GetBool(string key) => GetInt(key) is int number ? number != 0 : default(bool?);

        private void SetBool(string key, bool? value) => SetInt(key, value is bool on ? (int)Flag(on) : default(int?));

        private (int Min, int Max)? GetRange(string key)
        {
            var found = Get<SmzRange>(
                key, (self, name, length, value, error) => smz_recipe_get_range(self, name, length, value, error));
            return found is SmzRange range ? (range.min, range.max) : default((int, int)?);
        }

        private void SetRange(string key, (int Min, int Max)? range) => Set(key, range != null,
            (self, name, length, error) =>
                smz_recipe_set_range(self, name, length, range!.Value.Min, range.Value.Max, error));

        private string? GetText(string key)
        {
            lock (gate)
            {
                return FindText(key) ?? (Has(key) ? "" : null);
            }
        }

        /// <summary>Null if the key holds no text, or the empty one.</summary>
        private string? FindText(string key)
        {
            using var pins = new Pins();
            byte* name = pins.Add(key, out nuint length);
            lock (gate)
            {
                using var self = handle.Lease();
                nuint textLength;
                byte* text = smz_recipe_get_text(self, name, length, &textLength);
                return text == null ? null : Decode(handle.Lent(text, textLength));
            }
        }

        private void SetText(string key, string? text) => SetBytes(key, text == null ? null : Utf8.GetBytes(text));

        private void SetBytes(string key, byte[]? bytes) => Set(key, bytes != null, (self, name, length, error) =>
        {
            fixed (byte* first = bytes)
            {
                return smz_recipe_set_text(self, name, length, first, (nuint)bytes!.Length, error);
            }
        });

        private T? Get<T>(string key, KeyGetter<T> get)
            where T : unmanaged
        {
            using var pins = new Pins();
            byte* name = pins.Add(key, out nuint length);
            lock (gate)
            {
                using var self = handle.Lease();
                if (smz_recipe_has(self, name, length) == 0)
                {
                    return null;
                }
                T value;
                SmzError error;
                Check(get(self, name, length, &value, &error), &error);
                return value;
            }
        }

        private void Set(string key, bool hasValue, KeyExport set) => Call((self, error) =>
        {
            using var pins = new Pins();
            byte* name = pins.Add(NotNull(key, nameof(key)), out nuint length);
            return hasValue ? set(self, name, length, error) : smz_recipe_reset(self, name, length, error);
        });

        private void Call(Export export)
        {
            lock (gate)
            {
                using var self = handle.Lease();
                SmzError error;
                Check(export(self, &error), &error);
            }
        }
    }
}
