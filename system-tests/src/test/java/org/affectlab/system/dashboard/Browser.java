package org.affectlab.system.dashboard;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import java.util.stream.Stream;
import org.affectlab.system.harness.Stack;
import org.openqa.selenium.By;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** Headless Chromium, which can reach this machine only. Each step waits for the page to catch up. */
final class Browser implements AutoCloseable {
    private final ChromeDriver driver;

    /** Skips the test unless both programs are on the PATH. Given them, Selenium downloads nothing. */
    Browser() {
        ChromeOptions options = new ChromeOptions()
                .setBinary(program("chromium", "chromium-browser"))
                .addArguments(
                        "--headless",
                        "--window-size=1366,900",
                        "--disable-gpu",
                        "--disable-dev-shm-usage",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--no-proxy-server",
                        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");
        if (System.getProperty("user.name").equals("root")) {
            // Chromium's sandbox refuses to start as root.
            options.addArguments("--no-sandbox");
        }
        options.setCapability("goog:loggingPrefs", Map.of(LogType.BROWSER, "ALL"));
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(program("chromedriver"))
                        .build(),
                options);
    }

    private static File program(String... names) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .flatMap(folder -> Stream.of(names).map(name -> Path.of(folder, name)))
                .filter(Files::isExecutable)
                .findFirst()
                .orElseGet(() -> abort(names[0] + " is not on the PATH; Debian has chromium and chromium-driver"))
                .toFile();
    }

    void open(String address) {
        driver.get(address);
    }

    /** Opens a place of the stack's dashboard as its operator. */
    void visit(Stack stack, String place) {
        String home = "http://127.0.0.1:" + stack.api().port() + "/";
        open(home + "assets/icon.svg");
        script("sessionStorage.setItem('affectlab.token', arguments[0])", Stack.OPERATOR_TOKEN);
        open(home + "#/" + place);
    }

    void reload() {
        driver.navigate().refresh();
    }

    void back() {
        driver.navigate().back();
    }

    void resize(int width) {
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", 900, "deviceScaleFactor", 1, "mobile", false));
    }

    void downloadTo(Path folder) {
        driver.executeCdpCommand(
                "Page.setDownloadBehavior", Map.of("behavior", "allow", "downloadPath", folder.toString()));
    }

    Object script(String code, Object... arguments) {
        return driver.executeScript(code, arguments);
    }

    void awaitTrue(String expression) {
        eventually(
                () -> assertThat(script("return " + expression)).as(expression).isEqualTo(true));
    }

    void choose(String css, String option) {
        eventually(() -> visible(By.cssSelector(css))
                .findElement(By.xpath(".//option[normalize-space()='" + option + "']"))
                .click());
    }

    String address() {
        return driver.getCurrentUrl();
    }

    /** Presses the visible button, link or label that says this. */
    void press(String text) {
        By control = By.xpath("//*[self::button or self::a or self::label][normalize-space()='" + text + "']");
        eventually(() -> visible(control).click());
    }

    void click(String css) {
        eventually(() -> visible(By.cssSelector(css)).click());
    }

    void type(String css, CharSequence... keys) {
        eventually(() -> visible(By.cssSelector(css)).sendKeys(keys));
    }

    void awaitText(String css, String... parts) {
        eventually(() -> assertThat(visible(By.cssSelector(css)).getText()).contains(parts));
    }

    List<String> texts(String css) {
        return driver.findElements(By.cssSelector(css)).stream()
                .map(WebElement::getText)
                .toList();
    }

    /** Those since the last call. */
    List<String> consoleErrors() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .filter(entry -> entry.getLevel().intValue() >= Level.WARNING.intValue())
                .map(LogEntry::getMessage)
                .toList();
    }

    private WebElement visible(By selector) {
        return driver.findElements(selector).stream()
                .filter(WebElement::isDisplayed)
                .findFirst()
                .orElseThrow(() -> new AssertionError("Nothing visible matches " + selector + " in:\n"
                        + driver.findElement(By.tagName("body")).getText()));
    }

    private static void eventually(Runnable step) {
        await().atMost(Duration.ofSeconds(60))
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(200))
                .ignoreExceptionsInstanceOf(WebDriverException.class)
                .untilAsserted(step::run);
    }

    @Override
    public void close() {
        driver.quit();
    }
}
