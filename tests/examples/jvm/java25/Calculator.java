public class Calculator {
  sealed interface Expr {}
  record Num(double value) implements Expr {}
  record Add(Expr left, Expr right) implements Expr {}
  record Neg(Expr inner) implements Expr {}
  enum Named implements Expr { PI, E }
  static double eval(Expr e) {
    return switch (e) {
      case Num(double v) -> v;
      case Add(Num(var a), var b) when a == 0 -> eval(b);
      case Add(var a, var b) -> eval(a) + eval(b);
      case Neg(Neg(var x)) -> eval(x);
      case Neg n -> -eval(n.inner());
      case Named.PI -> Math.PI;
      case Named.E -> Math.E;
    };
  }
  static String describe(Object o) {
    return switch (o) {
      case null -> "null";
      case Integer i when i > 9 -> "big";
      case Integer _ -> "small";
      case int[] a -> "ints " + a.length;
      case String s ->
        switch (s) {
          case "a" -> "letter";
          case String t when t.isEmpty() -> "empty";
          default -> "text";
        };
      case Character c ->
        switch (c) {
          case 'x' -> "ex";
          case Character _ -> "char";
        };
      case Named n ->
        switch (n) {
          case PI -> "pi";
          case Named other -> other.name();
        };
      default -> "other";
    };
  }
  public static void main(String[] args) throws Exception {
    Expr e = new Add(new Num(0), new Add(new Neg(new Neg(Named.PI)), new Neg(Named.E)));
    System.out.println(e + " = " + eval(e));
    for (Object o : new Object[] {null, 10, 1, new int[2], "a", "", "bc", 'x', 'y', Named.PI, Named.E, 1.0})
      System.out.print(describe(o) + " ");
    System.out.println();
  }
}
