package io.hopwarden.report;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.hopwarden.capture.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NamesFileTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "02:00:00:00:ab:06 town hall",
        "# routers\n\n  2:0:0:0:AB:6\ttown hall  # north, by the mast\n",
        "\ufeff02-00-00-00-AB-06,town hall\r\n,\r\n",
        "02:00:00:00:ab:06 town hall # was, until May, 02:00:00:00:ab:07",
        "0200.0000.ab06   town hall",
        "town hall 02000000AB06",
        "mac,name\n\"02:00:00:00:ab:06\", \"town hall\"\n02:00:00:00:ab:07,",
        "Routers, 2024-01-02\n\nNo;Name;MAC\n1;town hall;02:00:00:00:ab:06",
        "mac\tsite\thostname\n02:00:00:00:ab:06\tnorth\ttown hall",
        "02:00:00:00:ab:06 town hall\n02:00:00:00:ab:06 an older name"
      })
  void readsWhatPeopleTypeAndSave(String text) throws IOException {
    assertThat(read(text)).isEqualTo(Map.of("02:00:00:00:ab:06", "town hall"));
  }

  @Test
  void aNumberSignInACellIsNoComment() throws IOException {
    assertThat(read("mast #1,10.0.0.1\n10.0.0.2;mast #2"))
        .isEqualTo(Map.of("10.0.0.1", "mast #1", "10.0.0.2", "mast #2"));
  }

  @Test
  void readsHostsFiles() throws IOException {
    assertThat(read("10.0.0.6\troof.mesh roof\nFD00:0:0:0:0:0:0:06 cafe\nfe80::1%wlan0 mast"))
        .isEqualTo(Map.of("10.0.0.6", "roof.mesh", "fd00::6", "cafe", "fe80::1", "mast"));
  }

  @Test
  void aRowMayGiveSeveralAddressesAndANameMayHoldPunctuation() throws IOException {
    assertThat(read("02:00:00:00:00:06,10.0.0.6,\"Süd, #3\""))
        .isEqualTo(Map.of("02:00:00:00:00:06", "Süd, #3", "10.0.0.6", "Süd, #3"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"#\n02:00:00:00:0g:06 roof", "#\n10.0.0.256 roof", "10.0.0.1 a\nroof"})
  void aLineWithNoAddressIsNamed(String text) {
    assertThatThrownBy(() -> read(text))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("names.txt, line 2: ", "roof");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "roof", "10.0.0.6"})
  void aFileThatNamesNothingIsRefused(String text) {
    assertThatThrownBy(() -> read(text))
        .hasMessageContaining("no line holds an address and a name");
  }

  @Test
  void utf16IsRead() throws IOException {
    Path file = Files.writeString(folder.resolve("wide.txt"), "10.0.0.6 caf\u00e9", UTF_16);

    assertThat(NamesFile.read(file)).isEqualTo(Map.of("10.0.0.6", "caf\u00e9"));
  }

  @Test
  void otherEncodingsAreRefusedWithTheRemedy() throws IOException {
    Path file = Files.writeString(folder.resolve("old.txt"), "10.0.0.6 caf\u00e9", ISO_8859_1);

    assertThatThrownBy(() -> NamesFile.read(file)).hasMessageEndingWith("save it as UTF-8");
  }

  private Map<String, String> read(String text) throws IOException {
    return NamesFile.read(Files.writeString(folder.resolve("names.txt"), text));
  }
}
