package java.lang;

import java.io.*;

public final class IO {
  private static BufferedReader lines;
  public static void print(Object value) { System.out.print(value); }
  public static void println(Object value) { System.out.println(value); }
  public static void println() { System.out.println(); }
  public static String readln(String prompt) throws IOException {
    print(prompt);
    return readln();
  }
  public static synchronized String readln() throws IOException {
    if (lines == null) lines = new BufferedReader(new InputStreamReader(System.in));
    return lines.readLine();
  }
}
