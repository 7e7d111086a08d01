package org.affectlab.system.calibration;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.affectlab.system.harness.Report;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;

/** An EmotionBench file through the import and the analysis. synthetic/README.md says how SciPy's values were made. */
class SciPyAgreementTest {
    @Test
    void everyMeanTestAndArrowIsSciPys() throws IOException {
        Report report =
                new Report(InProcess.report(new InProcess().importAnswers("synthetic/synthetic-PANAS-testing.csv")));
        List<CSVRecord> expected;
        try (CSVParser file = CSVParser.parse(
                InProcess.open("synthetic/expected.csv"),
                UTF_8,
                CSVFormat.DEFAULT.builder().setHeader().get())) {
            expected = file.getRecords();
        }

        int rows = report.rows("by-factor").size()
                + report.rows("by-emotion").size()
                + report.rows("overall").size();
        assertThat(expected).hasSize(2 * rows).hasSize(36).allSatisfy(scipy -> {
            String by = scipy.get("by");
            JsonNode row = by.equals("overall")
                    ? report.row(by, scipy.get("measure"), Map.of())
                    : report.row("by-" + by, scipy.get("measure"), Map.of(by, scipy.get("level")));
            JsonNode test = Boolean.parseBoolean(scipy.get("strict")) ? row.get("strict") : row;
            for (String word : List.of("test", "arrow")) {
                assertThat(test.get(word).asText()).as(word).isEqualTo(scipy.get(word));
            }
            for (String number : List.of("n", "mean", "sd", "delta", "t", "df", "p", "pHolm", "pBh")) {
                double value = Double.parseDouble(scipy.get(number));
                assertThat(test.get(number).asDouble()).as(number).isCloseTo(value, within(1e-8 * Math.abs(value)));
            }
        });
    }
}
