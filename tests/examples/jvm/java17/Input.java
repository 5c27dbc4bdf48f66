import java.io.*;
import java.util.*;

public class Input {
  public static void main(String[] args) throws Exception {
    System.setIn(new ByteArrayInputStream("3 4.5 word\r\nrest of line\n7 x".getBytes()));
    Scanner in = new Scanner(System.in);
    System.out.println(
        in.nextInt() + in.nextDouble() + in.next() + "[" + in.nextLine() + "]" + in.nextLine());
    while (in.hasNextInt()) System.out.println(in.nextInt());
    System.out.println(in.next() + in.hasNext());
    try (var reader = new BufferedReader(new StringReader("1 2\n30 40\n"));
        var out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)))) {
      for (String line; (line = reader.readLine()) != null;) {
        var words = new StringTokenizer(line);
        out.printf("%d%n", Integer.parseInt(words.nextToken()) + Long.parseLong(words.nextToken()));
      }
    }
  }
}
