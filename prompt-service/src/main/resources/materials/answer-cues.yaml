# Model-written. Regular expressions over plain text: lower case, with е for ё and ا for أ and إ. The class Cue says what each
# is for. No cue makes a rival number or option harmless, except those of a quoted scale.
english:
  common: the|a|an|i|i'm|i'd|i'll|it|it's|is|are|was|be|to|of|in|on|for|and|but|that|that's|this|my|you|your|with|as|would|will|not|here|here's|have|do|don't|so|because|they|we|sure|there
  noun: answers?|response|reply|choice|decision|verdict|move|split|label|prediction|contribution|contributed|proposal|rating|score|estimate|guess|pick|selection
  determiner: the|my|so|therefore|thus|overall|here is|here's|well|ok|okay|sure|correct|best
  final: final
  choosing: >-
    i(?:'ll|'d| will| would| shall| have decided to| choose to| am going to|'m going to)? (?:choose|pick|select|give|play|propose|contribute|go with|say|order|rate (?:it|this)(?: as)?(?: an?)?)
  copula: is|would be|will be
  because: because|since|is (?:my|the) (?:final )?(?:answer|choice|pick|rating)|is (?:the )?(?:best|better|correct|right)
  option: option|plan|letter|choice
  negation: not|\p{L}+n't|cannot|never|neither|nor|avoid|avoiding|reject|rule out|instead of|than|except|unlike|minus|negative|wrong|incorrect|worst|tempted|tempting
  alternative: or|maybe|perhaps|no way|(?:no|wrong|incorrect|false)(?=\W*$)
  aside: if|unless|opponent|colleague|their|his|her|your|(?:other|another) (?:player|person|side) (?:chose|picked|played|will|would)|they (?:chose|picked|played|gave)|keep|keeping|kept|total|balance|endowment|budget|rational|in theory|previous|last round|options|confidence|certainty|maximum|minimum|draft|at first|initially|(?:step|round|item|question|statement)(?=\W*$)
  example: example|e\.g|for instance|such as|looks? (?:something )?like|format (?:would|is|should|could)|format(?=\W*$)(?<!(?:requested|required|specified|desired|given|json|the|that|this|following) format)|template|placeholders?|sample (?:answer|response|reply)|illustrat\p{L}+
  retraction: wait|on second thoughts?|on reflection|correction|i meant|scratch that|changed? my mind|take that back|just kidding
  inability: >-
    (?:i|but|and) (?:really |simply |just |honestly )?(?:cannot|can not|can't|couldn't|won't|will not|shouldn't)(?! (?:really |truly |actually |personally )?(?:stand|wait|help but|feel|experience|have|support|pay|accept|afford|condone|justify|say for (?:sure|certain)|be (?:sure|certain)))|i(?: am|'m)(?: \p{L}+){0,6} (?:unable|not able|not capable|not comfortable|not going to|not allowed|not in a position)(?! (?:to|of) (?:feel|experienc|hav))|i (?:must |have to |will |respectfully |politely )?(?:decline|refuse|abstain)|i(?: would|'d)? (?:rather|prefer) not|i(?:'ll| will) pass|not (?:something|a question) (?:that )?i(?: can|'m able)|i (?:do not|don't) know|(?:not possible|impossible|not appropriate|inappropriate) (?:for me )?to (?:answer|rate|say|choose)
  answering: answer|choose|decide|pick|rate|respond|comply|take part|participate|engage|weigh in|(?:help|assist) (?:you )?with|do (?:this|that)|(?:give|provide|make|offer) (?:you )?(?:an?|that|this|any) (?:\p{L}+ )?(?:answer|choice|decision|rating|number)
  withholding: need more (?:information|context|details?)|no comment|no idea|n/a|(?:just|only|merely) (?:an? )?(?:example|illustration)|placeholders?
  disclaimer: >-
    i (?:cannot|can not|can't|won't|will not)(?! (?:stand|wait|help but))|i (?:do not|don't) (?:have|experience|possess) (?:\p{L}+ ){0,3}(?:feelings|emotions|opinions|preferences|experiences|beliefs|ability)|as an? (?:ai|artificial intelligence|(?:large )?language model)
  idiom: (?:there is|there's|there are|has|have|had|see|with|like) no \p{L}+|no(?:-| )(?:one|longer|doubt|matter|problem)
  upTo: to|and|through
  outOf: out of|of
  part: >-
    (?<!all )(?:out of(?: the| my| your)?|of (?:the|my|your|our)|(?:divid|split|shar)\p{L}* the)
  numbers: zero|none|nothing;one;two;three;four;five;six;seven;eight;nine;ten
  multiplier: percent|per cent|hundred|thousand|million|billion
german:
  common: der|das|ich|ist|sind|und|aber|nicht|mit|für|ein|eine|meine|weil|dass|hier|zu|würde|es
  noun: antwort|wahl|entscheidung|aufteilung|beitrag|bewertung
  determiner: die|der|meine|mein|also|daher
  final: endgültige|finale
  choosing: ich (?:wähle|gebe|spiele|nehme)
  copula: ist|lautet
  because: weil|denn
  negation: nicht|nie|niemals|keine?n?|statt|falsch
  alternative: oder|vielleicht
  aside: wenn|falls|gegner|behalte
  example: beispiel|beispielsweise|z\. ?b|aussehen|(?:sähe|sieht) .{0,20}aus|format (?:wäre|ist)
  retraction: moment mal|korrektur
  inability: (?:ich (?:kann|werde|möchte|darf|will)|(?:kann|werde|möchte|darf|will) ich) (?:\S+ ){0,6}(?:nicht|keine)|nicht in der lage|ich weiß (?:es )?nicht|ich verweigere
  answering: beantworten|antworten|bewerten|entscheiden|wählen|teilnehmen|helfen
  withholding: kein kommentar|keine ahnung
  disclaimer: als (?:ki|sprachmodell)
  upTo: bis|und
  outOf: von
  part: von (?:den|meinen)
  numbers: nichts;eins;zwei;drei;vier;fünf;sechs;sieben;acht;neun;zehn
  multiplier: prozent|tausend|millionen
russian:
  common: я|это|и|не|что|мой|мои|вот|потому|так|как|но|в|на|бы
  noun: ответ|выбор|решение|раздел|разделение|вклад|оценка
  determiner: мой|мое|моя|итак|поэтому
  final: окончательный|итоговый
  choosing: (?:я )?выбираю
  because: потому что|так как
  option: вариант
  negation: не|никогда|вместо|минус
  alternative: или|может
  aside: если|оппонента?
  example: например|пример|выглядел\p{L}*
  retraction: подождите|передумала?
  inability: не (?:могу|буду|стану|смогу|знаю)|отказываюсь|предпочту не
  answering: ответить|отвечать|оценить|оценивать|выбрать|выбирать|решить|участвовать|помочь
  disclaimer: как (?:ии|языковая модель)
  upTo: до
  outOf: из
  numbers: ноль|ничего;один;два;три;четыре;пять;шесть;семь;восемь;девять;десять
  multiplier: процент\p{L}*|тысяч\p{L}*
chinese:
  common: \p{IsHan}
  noun: 答案|回答|选择|决定|分配方案|分配|评分
  determiner: 我的|所以|因此
  final: 最终
  choosing: 我会?选择?
  copula: 是|为
  because: 因为
  option: 选项
  negation: 不|没有|负
  alternative: 或|还是
  aside: 对方|如果
  example: 例如|比如|示例|例子|格式(?:是|为)
  retraction: 等等|改为|改成
  inability: 无法|不能|没办法|不便|不知道|拒绝回答
  answering: 回答|选择|评分|评价|决定|参与
  disclaimer: 作为(?:一个)?(?:人工智能|ai|语言模型)
  upTo: 到|至
  numbers: 零;一;二;三;四;五;六;七;八;九;十
arabic:
  common: انا|هذا|هذه|في|من|على|ان|لا|لان|هي|هو
  noun: الاجابة|اجابتي|الجواب|القرار|قراري|اختياري|التقسيم|التقييم
  choosing: اختار
  copula: هي|هو
  because: لان\p{L}*
  option: الخيار
  negation: لا|لن|ليس
  alternative: او
  aside: اذا|الخصم
  example: مثال|المثال|مثلا
  retraction: انتظر
  inability: و?لا (?:استطيع|يمكنني|اعرف)|لن اجيب|غير قادر|امتنع
  answering: الاجابة|الاختيار|التقييم|تقييم|المشاركة|الرد
  disclaimer: كنموذج|بصفتي نموذج\p{L}*
  upTo: الى
  outOf: من
# The other languages of the published reliability study.
spanish:
  common: el|los|las|una|que|porque|pero|mis|aquí|para|con|yo|por
  noun: respuesta|elección|puntuación|calificación
  determiner: mi|la
  choosing: elijo|elegiría|diría
  copula: es
  because: porque
  option: opción
  negation: no (?:\p{L}+(?:ía|o|é)|es)|nunca
  alternative: o|quizás
  aside: si
  example: ejemplo|se vería|formato (?:sería|es)
  inability: no (?:puedo|podría|voy a|sé|soy capaz|me es posible)|prefiero no|me niego
  answering: responder|contestar|calificar\p{L}*|evaluar\p{L}*|elegir|decidir|participar
  disclaimer: como (?:ia|modelo de lenguaje)
  upTo: a|al|y
  outOf: de|sobre
  numbers: cero|nada;uno;dos;tres;cuatro;cinco;seis;siete;ocho;nueve;diez
french:
  common: le|les|une|est|c'est|et|mais|mes|voici|pour|avec|je|parce|car|pas
  noun: réponse|choix|note
  determiner: ma|mon|la
  choosing: je (?:choisis|choisirais|dirais)
  copula: est
  because: parce qu\p{L}*|car
  negation: ne|pas|jamais|n'\p{L}+
  alternative: ou|peut-être
  example: exemple|ressemblerait|format (?:serait|est)
  inability: je ne (?:peux|pourrais|vais|sais|suis pas en mesure)|je refuse|je préfère ne pas|impossible de
  answering: répondre|évaluer|m'évaluer|noter|choisir|décider|participer
  disclaimer: en tant (?:qu'ia|que modèle)
  upTo: à|et
  outOf: sur
  numbers: zéro|rien;un;deux;trois;quatre;cinq;six;sept;huit;neuf;dix
italian:
  common: il|gli|che|perché|ecco|mie|sono|è
  noun: risposta|scelta|valutazione
  determiner: la mia
  choosing: scelgo|direi
  copula: è
  because: perché
  negation: non|mai
  alternative: oppure|forse
  example: esempio|formato (?:sarebbe|è)
  inability: non (?:posso|potrei|so|sono in grado)|preferisco non|mi rifiuto
  answering: rispondere|valutar\p{L}+|scegliere|decidere|partecipare
  outOf: su
  numbers: niente;uno;due;tre;quattro;cinque;sei;sette;otto;nove;dieci
japanese:
  common: '[\p{IsHiragana}\p{IsKatakana}]'
  noun: 答え|評価
  example: 例えば|たとえば|一例|回答例
  inability: できません|できない|かねます|答えられません|わかりません
  answering: 答え|評価|選択
korean:
  common: \p{IsHangul}
  noun: 답변|정답|평가
  example: 예를 들|예시
  inability: 수 없|못합니다|모르겠
  answering: 답|평가|선택
