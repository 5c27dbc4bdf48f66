#!/usr/bin/env python3
"""random_methods.py SEED COUNT prints a Java program with so many random methods, which prints a checksum of each.

The methods mix every kind of arithmetic with loops, switches, arrays, fields, calls, allocation and exceptions, and
have more variables than the processor has registers. They are called with the values at the edges of each type.
"""

import random
import sys

EDGES = {
    "int": "0 1 -1 2 -2 3 7 10 31 32 33 63 64 255 -128 65535 65536 1000000007 1073741824 0x7fffffff 0x80000000",
    "long": "0L 1L -1L 2L 3L 7L 10L 63L 64L 1000000007L 0x7fffffffL 0x80000000L -2147483648L 0x100000000L "
            "0x4000000000000000L 0x7fffffffffffffffL 0x8000000000000000L",
    "float": "0f -0f 1f -1f 0.5f -2.5f 16777217f 2147483648f -2147483904f 9.223372e18f Float.MIN_VALUE "
             "Float.MAX_VALUE Float.NaN Float.POSITIVE_INFINITY Float.NEGATIVE_INFINITY",
    "double": "0d -0d 1d -1d 0.1 -2.5 2147483647.5 -2147483648.5 9.223372036854775807e18 -1e300 Double.MIN_VALUE "
              "Double.MAX_VALUE Double.NaN Double.POSITIVE_INFINITY Double.NEGATIVE_INFINITY",
}
TYPES = tuple(EDGES)
ELEMENTS = {"int": ("int", "byte", "char", "short"), "long": ("long",), "float": ("float",), "double": ("double",)}
LIBRARY = {
    "int": ("Math.min({int}, {int})", "Math.max({int}, {int})", "Math.abs({int})", "Integer.bitCount({int})",
            "Long.bitCount({long})", "Integer.numberOfLeadingZeros({int})", "Long.numberOfLeadingZeros({long})",
            "Integer.numberOfTrailingZeros({int})", "Long.numberOfTrailingZeros({long})",
            "Float.floatToIntBits({float})", "Long.compare({long}, {long})", "(byte) {int}", "(char) {int}",
            "(short) {int}", "p.pick({int})", "q.pick({int})"),
    "long": ("Math.multiplyHigh({long}, {long})", "Double.doubleToLongBits({double})", "Math.abs({long})"),
    "float": ("Float.intBitsToFloat({int} & 0xff7fffff)", "Math.max({float}, {float})"),
    "double": ("Math.sqrt({double})", "Math.floor({double})", "Math.ceil({double})", "Math.abs({double})"),
}
VARIABLES = 5

PRELUDE = """
  static class Box {
    int int_; long long_; float float_; double double_; byte byte_; char char_; short short_; Box next;
    int pick(int n) { return int_ + n; }
  }
  static class Twice extends Box { int pick(int n) { return 2 * n; } }
  static final class Quotient extends Box { int pick(int n) { return 100 / n; } }
  static Box box(int n) { return (n & 7) == 7 ? new Quotient() : (n & 7) > 4 ? new Twice() : new Box(); }
  static long mix(long sum, long value) { return (sum ^ value) * 0x9e3779b97f4a7c15L + (sum >>> 29); }
  static long mix(long sum, double value) { return mix(sum, Double.doubleToLongBits(value)); }
  interface Method { long run(int i, long l, float f, double d); }
  static void check(int number, Method method) {
    long sum = 0;
    for (int round = 0; round < 300; round++) {
      try {
        sum = mix(sum, method.run(INT[round % INT.length], LONG[round / 2 % LONG.length],
                                  FLOAT[round / 3 % FLOAT.length], DOUBLE[round * 7 / 5 % DOUBLE.length]));
      } catch (RuntimeException e) {
        sum = mix(sum, e.getClass().getName().hashCode() + e.getStackTrace()[0].getLineNumber());
      }
    }
    System.out.println(number + " " + sum);
  }
"""


class Generator:
    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        self.loops = 0

    def variable(self, kind: str) -> str:
        choice, element = self.random.random(), self.random.choice(ELEMENTS[kind])
        if choice < 0.75:
            return f"{kind[0]}{self.random.randrange(VARIABLES)}"
        if choice < 0.88:
            return f"{self.random.choice('pq')}.{element}_"
        return f"{element}s[{self.variable('int')} & {self.random.choice((3, 3, 3, 3, 3, 7))}]"

    def value(self, kind: str, depth: int = 3) -> str:
        choice = self.random.random()
        if depth == 0 or choice < 0.15:
            is_constant = self.random.random() < 0.3
            return f"({self.random.choice(EDGES[kind].split())})" if is_constant else self.variable(kind)
        first, second = self.value(kind, depth - 1), self.value(kind, self.random.randrange(depth))
        if choice < 0.27:
            return f"(({kind}) {self.value(self.random.choice(TYPES), depth - 1)})"
        if choice < 0.37:
            return f"({self.random.choice(LIBRARY[kind]).format(**{each: self.value(each, 0) for each in TYPES})})"
        if choice < 0.44:
            return f"({self.condition(depth - 1)} ? {first} : {second})"
        if choice < 0.48:
            return f"(-{first})"
        if kind in ("int", "long") and choice < 0.6:
            return f"({first} {self.random.choice(('<<', '>>', '>>>'))} {self.value('int', 0)})"
        if kind in ("int", "long") and choice < 0.7:
            divisor = self.random.choice(EDGES[kind].split()[1:] + [f"{second} | 1"] * 6 + [second])
            return f"({first} {self.random.choice('/%')} ({divisor}))"
        return f"({first} {self.random.choice('+-*&|^' if kind in ('int', 'long') else '+-*/+-*/%')} {second})"

    def condition(self, depth: int) -> str:
        if self.random.random() < 0.1:
            return self.random.choice(("p == q", "p instanceof Twice", "q instanceof Quotient", "p.next != null"))
        kind, relation = self.random.choice(TYPES), self.random.choice(("==", "!=", "<", "<=", ">", ">="))
        return f"{self.random.choice(('', '!'))}({self.value(kind, depth)} {relation} {self.value(kind, 0)})"

    def block(self, depth: int) -> str:
        return "{\n" + "\n".join(self.statement(depth) for _ in range(self.random.randint(1, 3))) + "\n}"

    def statement(self, depth: int) -> str:
        choice, kind = self.random.random(), self.random.choice(TYPES)
        if depth == 0 or choice < 0.3:
            return f"{self.variable(kind)} {self.random.choice('+-*')}= {self.value(kind)};"
        if choice < 0.42:
            one, other = (f"{kind[0]}{index}" for index in self.random.sample(range(VARIABLES), 2))
            return f"{{ {kind} kept = {one}; {one} = {other}; {other} = kept; }}"
        if choice < 0.52:
            return self.random.choice(("{ Box kept = p; p = q; q = kept; }", f"p = box({self.value('int', 1)});",
                                       "q.next = p;", "if (q.next != null) p = q.next;",
                                       "ints = new int[4 + (i0 & 5)];",
                                       "if (i1 > 0 && p instanceof Twice) q = (Twice) q;"))
        if choice < 0.66:
            return f"if ({self.condition(2)}) {self.block(depth - 1)} else {self.block(depth - 1)}"
        if choice < 0.82:
            self.loops += 1
            name = f"n{self.loops}"
            leaves = self.random.choice(("", "", f"break loop_{name};", f"continue loop_{name};"))
            inner = f"for (int k{name} = 0; k{name} < 2; k{name}++) if ({self.condition(1)}) {{ i0++; {leaves} }}"
            return f"loop_{name}: for (int {name} = 0; {name} < 5; {name}++) {{ {inner} {self.block(depth - 1)} }}"
        if choice < 0.88:
            keys = self.random.sample(self.random.choice((range(-3, 4), range(-15, 16))), 5)
            cases = "".join(f"case {key}: {self.statement(0)} {self.random.choice(('break;', ''))}\n" for key in keys)
            return f"switch ({self.value('int', 1)} % 16) {{ {cases} default: {self.statement(0)} }}"
        if choice < 0.91:
            return f"synchronized (p) {self.block(depth - 1)}"
        return f"try {self.block(depth - 1)} catch (RuntimeException e{depth}) {self.block(0)}"

    def method(self, number: int) -> str:
        lines = [f"static long m{number}(int i0, long l0, float f0, double d0) {{", "Box p = box(i0), q = new Box();"]
        lines += [f"{element}[] {element}s = new {element}[6];" for kind in TYPES for element in ELEMENTS[kind]]
        lines += [f"{kind} {kind[0]}{index} = ({kind}) {self.random.choice(TYPES)[0]}0 + {index};"
                  for kind in TYPES for index in range(1, VARIABLES)]
        lines += [self.statement(3) for _ in range(5)]
        lines += ["long sum = 0;"]
        lines += [f"sum = mix(sum, {kind[0]}{index});" for kind in TYPES for index in range(VARIABLES)]
        lines += [f"sum = mix(mix(sum, p.{element}_), {element}s[1]);" for kind in TYPES for element in ELEMENTS[kind]]
        return "\n".join(lines + ["return sum;", "}"])


def program(seed: int, count: int) -> str:
    generator = Generator(seed)
    tables = [f"static final {kind}[] {kind.upper()} = {{{', '.join(EDGES[kind].split())}}};" for kind in TYPES]
    checks = [f"check({number}, RandomMethods::m{number});" for number in range(count)]
    return "\n".join(["public class RandomMethods {", PRELUDE, *tables, *map(generator.method, range(count)),
                      "public static void main(String[] arguments) {", *checks, "}", "}"])


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    print(program(int(sys.argv[1]), int(sys.argv[2])))
