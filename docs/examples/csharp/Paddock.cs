// A wolf walks up to a goat's pen, and the game opens the fence.
using System;
using System.IO;
using Hedgerow;

static class Paddock
{
    static void Report(Level level, int wolf, int goat)
    {
        bool penned = level.EnclosureAt(level.CellOf(goat)) != 0;
        Console.WriteLine($"The goat is {(penned ? "penned" : "loose")}.");
        Console.WriteLine($"The wolf can move to {level.RangeOf(wolf).Length} cells.");
        foreach (int enemy in level.NearestEnemies(wolf, out double distance))
            Console.WriteLine($"It is {distance} from {level.IdOf(enemy)}.");
    }

    static void Main(string[] arguments)
    {
        // In Unity the bytes come from a TextAsset.
        using (var level = new Level(File.ReadAllBytes(arguments[0])))
        {
            int wolf = level.UnitNamed("wolf");
            int goat = level.UnitNamed("goat");
            Report(level, wolf, goat);

            int outside = level.CellAt(3, 1);
            Console.WriteLine($"It walks {level.Path(wolf, level.CellOf(wolf), outside).Length - 1} steps.");
            level.MoveUnit(wolf, outside);
            level.RemoveFence(outside, level.CellAt(4, 1));
            Report(level, wolf, goat);
        }
    }
}
