using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using static FightTree.Tests.Runner;

namespace FightTree.Tests
{
    internal static class ConformanceTests
    {
        public static void ProgramsGiveTheirExactOutputAndFaults() => CheckAll("conformance/run");

        public static void ProgramsWithLuaGiveTheirExactOutputAndFaults() => CheckAll("conformance/lua");

        private static void CheckAll(string folder)
        {
            string[] cases = Directory.GetFiles(folder, "*.fight");
            Equal(cases.Length > 0, true);
            Array.ForEach(cases, Check);
        }

        private static void Check(string path)
        {
            string text = File.ReadAllText(path);
            string Header(string key) =>
                text.Split('\n').FirstOrDefault(line => line.StartsWith(key, StringComparison.Ordinal))?[key.Length..] ?? "";
            var files = new List<(string, string)> { ("case.fight", text) };
            if (File.Exists(Path.ChangeExtension(path, "lua")))
            {
                files.Add(("case.lua", File.ReadAllText(Path.ChangeExtension(path, "lua"))));
            }

            using CompiledProgram program = CompiledProgram.Compile(files.ToArray());
            using var game = new Game(program);
            var (output, faults) = (new List<string>(), new List<int>());
            for (int tick = 0; tick < int.Parse(Header("// ticks: "), CultureInfo.InvariantCulture); tick++)
            {
                game.Tick();
                output.AddRange(game.Logs().ToArray().Select(log => $"{tick} {log.Text}\n"));
                faults.AddRange(game.Faults().ToArray().Select(fault => fault.Line));
            }

            Equal((path, string.Concat(output)), (path, File.ReadAllText(Path.ChangeExtension(path, "out"))));
            Equal((path, string.Join(' ', faults.Order())), (path, Header("// faults: ")));
        }
    }
}
