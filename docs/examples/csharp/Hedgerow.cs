// The C API for C#. In Unity, put this file in Assets and the hedgerow_c library in Assets/Plugins.
using System;
using System.Runtime.InteropServices;

namespace Hedgerow
{
    [StructLayout(LayoutKind.Sequential)]
    public struct Reach
    {
        public long Thousandths;
        public int Cell;
        public int From;
    }

    public sealed class Level : IDisposable
    {
        IntPtr handle;

        public Level(byte[] bytes)
        {
            handle = Checked(hedgerow_load(bytes, (UIntPtr)bytes.Length));
        }

        public void Dispose()
        {
            hedgerow_free(handle);
            handle = IntPtr.Zero;
        }

        public int CellAt(int x, int y) => Checked(hedgerow_cell_at(handle, x, y));
        public int UnitNamed(string id) => Checked(hedgerow_unit_named(handle, id));
        public string IdOf(int unit) => Marshal.PtrToStringUTF8(Checked(hedgerow_unit_id(handle, unit)));
        public int CellOf(int unit) => Checked(hedgerow_unit_cell(handle, unit));
        public int EnclosureAt(int cell) => Checked(hedgerow_enclosure_at(handle, cell));

        public void MoveUnit(int unit, int cell) => Checked(hedgerow_move_unit(handle, unit, cell));
        public void AddFence(int from, int to, string type) => Checked(hedgerow_add_fence(handle, from, to, type));
        public void RemoveFence(int from, int to) => Checked(hedgerow_remove_fence(handle, from, to));

        public Reach[] RangeOf(int unit) =>
            Filled<Reach>(cells => hedgerow_range(handle, unit, cells, cells.Length));

        public Reach[] Path(int unit, int from, int to) =>
            Filled<Reach>(cells => hedgerow_path(handle, unit, from, to, cells, cells.Length));

        public int[] NearestEnemies(int unit, out double distance)
        {
            long thousandths = 0;
            int[] enemies = Filled<int>(
                units => hedgerow_nearest_enemies(handle, unit, out thousandths, units, units.Length));
            distance = thousandths / 1000.0;
            return enemies;
        }

        // Asks again if the first array was too small.
        static T[] Filled<T>(Func<T[], int> fill)
        {
            var items = new T[256];
            int count = Checked(fill(items));
            while (count > items.Length)
            {
                items = new T[count];
                count = Checked(fill(items));
            }
            Array.Resize(ref items, count);
            return items;
        }

        static int Checked(int result) => result >= 0 ? result : throw LastError();
        static IntPtr Checked(IntPtr result) => result != IntPtr.Zero ? result : throw LastError();
        static Exception LastError() => new ArgumentException(Marshal.PtrToStringUTF8(hedgerow_error()));

        const string Library = "hedgerow_c";
        const UnmanagedType Utf8 = UnmanagedType.LPUTF8Str;

        [DllImport(Library)] static extern IntPtr hedgerow_error();
        [DllImport(Library)] static extern IntPtr hedgerow_load(byte[] bytes, UIntPtr size);
        [DllImport(Library)] static extern void hedgerow_free(IntPtr level);
        [DllImport(Library)] static extern int hedgerow_cell_at(IntPtr level, int x, int y);
        [DllImport(Library)] static extern int hedgerow_unit_named(IntPtr level, [MarshalAs(Utf8)] string id);
        [DllImport(Library)] static extern IntPtr hedgerow_unit_id(IntPtr level, int unit);
        [DllImport(Library)] static extern int hedgerow_unit_cell(IntPtr level, int unit);
        [DllImport(Library)] static extern int hedgerow_enclosure_at(IntPtr level, int cell);
        [DllImport(Library)] static extern int hedgerow_move_unit(IntPtr level, int unit, int cell);
        [DllImport(Library)] static extern int hedgerow_add_fence(IntPtr level, int from, int to, [MarshalAs(Utf8)] string type);
        [DllImport(Library)] static extern int hedgerow_remove_fence(IntPtr level, int from, int to);
        [DllImport(Library)] static extern int hedgerow_range(IntPtr level, int unit, [Out] Reach[] cells, int capacity);
        [DllImport(Library)] static extern int hedgerow_path(IntPtr level, int unit, int from, int to, [Out] Reach[] cells, int capacity);
        [DllImport(Library)] static extern int hedgerow_nearest_enemies(IntPtr level, int unit, out long distance, [Out] int[] enemies, int capacity);
    }
}
