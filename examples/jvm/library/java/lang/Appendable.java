package java.lang;

import java.io.IOException;

public interface Appendable {
  Appendable append(CharSequence text) throws IOException;
  Appendable append(char c) throws IOException;
}
