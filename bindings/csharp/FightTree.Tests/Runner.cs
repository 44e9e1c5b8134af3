using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

namespace FightTree.Tests
{
    /// <summary>Runs each public method of each class here whose name ends in Tests, from the repository's root.</summary>
    internal static class Runner
    {
        public static void Equal<T>(T found, T wanted)
        {
            if (!EqualityComparer<T>.Default.Equals(found, wanted))
            {
                throw new InvalidOperationException($"found {found}, wanted {wanted}");
            }
        }

        public static void Has(string text, string part) => Equal(text.Contains(part) ? part : text, part);

        public static T Throws<T>(Action action)
            where T : Exception
        {
            try
            {
                action();
            }
            catch (T exception)
            {
                return exception;
            }

            throw new InvalidOperationException($"no {typeof(T).Name} was thrown");
        }

        public static void Refused(Action action, FightError error, string cause)
        {
            FightException refusal = Throws<FightException>(action);
            Has(refusal.Message, cause);
            Equal(refusal.Error, error);
        }

        public static CompiledProgram Compile(string text) => CompiledProgram.Compile(("game.fight", text));

        public static Game Start(string text, Host? host = null, Setup? setup = null)
        {
            using CompiledProgram program = Compile(text);
            return new Game(program, host, setup);
        }

        public static void Play(Game game, int ticks)
        {
            for (int tick = 0; tick < ticks; tick++)
            {
                game.Tick();
            }
        }

        private static int Main()
        {
            MethodInfo[] tests = typeof(Runner).Assembly.GetTypes()
                .Where(type => type.Name.EndsWith("Tests", StringComparison.Ordinal))
                .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static))
                .ToArray();
            int passed = tests.Count(Passes);
            Console.WriteLine($"{passed} of {tests.Length} passed");
            return passed > 0 && passed == tests.Length ? 0 : 1;
        }

        private static bool Passes(MethodInfo test)
        {
            try
            {
                test.Invoke(null, null);
                Console.WriteLine($"ok {test.Name}");
                return true;
            }
            catch (TargetInvocationException failure)
            {
                Console.WriteLine($"FAILED {test.Name}: {failure.InnerException}");
                return false;
            }
        }
    }
}
