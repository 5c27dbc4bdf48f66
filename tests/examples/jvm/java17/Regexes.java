import java.util.*;
import java.util.regex.*;

public class Regexes {
  public static void main(String[] args) throws Exception {
    Matcher m = Pattern.compile("(?<user>[\\w.]+)@(\\w+(?:\\.\\w+)+)").matcher("to a.b@example.org, c@x.y.z");
    while (m.find()) System.out.println(m.group("user") + " at " + m.group(2) + " " + m.start());
    System.out.println("2024-01-31".replaceAll("(\\d{4})-(\\d\\d)-(\\d\\d)", "$3/$2/$1") + " "
        + "<a><b>".replaceFirst("<.+?>", "_") + " "
        + "aabbcd".replaceAll("(.)\\1", "$1") + " "
        + "Hello".matches("(?i)h[a-z&&[^x]]*|bye"));
    System.out.println(Arrays.toString("camelCaseName".split("(?=\\p{Upper})"))
        + Arrays.toString("1+2*3".split("(?<=[-+*])|(?=[-+*])"))
        + Arrays.toString("a.b.c".split(Pattern.quote("."), 2)) + "the cat".replaceAll("\\b", "|"));
  }
}
