<?xml version="1.0" encoding="UTF-8"?>
<!--
  Every core question type, for the live test. The questions are model-written: test data, not
  teaching material. Moodle has ordering from 4.4, so take those two out for an older site.
  Import it into a category of its own, since the random matching draws on its short answers.
-->
<quiz>
  <question type="description">
    <name><text>Diagram</text></name>
    <questiontext format="html"><text><![CDATA[<p>The heart, seen from the front.</p><p><img src="@@PLUGINFILE@@/heart.png" alt="Four chambers" width="480" height="360"></p>]]></text><file name="heart.png" path="/" encoding="base64">iVBORw0KGgoAAAANSUhEUgAAAeAAAAFoCAMAAAC46dgSAAAADFBMVEX///+CMjyWuebwoKDw7VysAAAI4UlEQVR42u3dWYKsNhBEUWVp/3v273MXUIBy1o1vuy3H6VTXAGIMQgghhBBCCCGEEEIIIYQQQgghhBBCCCGEEEIIIYQQQgghpFCElXYTvQ4rbUubqLw6Ky1oG9xdnZXWxg2prs5Km+i6Nldnpa10nZqrs9KGuubN1VlpW13D5uqstCjvJ7S4J//xCfG90j5XcS3uJ+lVdiV+TXuX2WWl8252I163vaFsu9L5PNsQ6+H+QLZa6XyfDYjVda+MDVY6V9Oc2ET33Fh5pVMnfYXtdE+N9VY6NdOT2Jj3mFhppVM7/YQdeJWIHXgbEvvwHhKvrnRapZOwG+8R8dJKp2W6CLvyLhG78rYh9uY9IH630umR+sIRvu+EI3zrC4fwfhM/Xun0S2nhMN/HwmG+pYXjeL+In6x0eqeqcKzvE+FY36rC0b73haN9awrH+94VjvetKJyA9y/xjZXOuBQTTuJ7QziJbzXhLL7/E/610jmzCOOrJpzHt5KwJAWWvBt0rU06k+/1CGfyrTPCuXyvhHP5VhHO5nsunM23iHA633+FT1Y6ZzphBnh5hCU1sDDAqyOc0LfACKf0PRRO6ZtfGODewEl9D4ST+mYXBrg3cFrfL+G0vrmFAd4F+PPJK/z/lc6ZV5gBfj3CUgJYAAaYHfpwj87sm3iPBrg3sBQBltw7dN49OrfvvyOc2zftCAMMMMAAAwwwwAADDDDAAANcyffgJLw5EWaC8QUYYIABBhhggAEGGGCAAQaYKzq2vOqOa7K46A7gFsBcF82F7wAXBObepN47NHcXdh9ggLsDc4d/c1+AuwNzyk5zX4C7A3PSXXNfzqpU8q1wGmnuAea02TYjzHnRvYU58b23MM9ssATmqSuvfAs9Vyf1APPcpPrCPPms9ybNswt7C/P0URdhnh/8hJcnROv68gTwqsL3W4sWrukbLfyktVjhqr5/epM4Xnm40jjeWr6Bwo9bCxMu7fu3NwnhlTcrDeGt5xsj/K61COH6vl+9iTevvF6pN29NX2/ipdJcibvwHvQmbryyulI33sq+B72JD68orNSHt7avD7FSaQ7E/XgPexNjXtFbqTFvB9/j4sROV5RXaqfbhPekNwXj4x9rsFIT3Ua+p8WJuq5YrVRdtxXvRXGvkE9/lu1K9XD78V4W90T56oe4rHTdtinvj+LWfb1Wuu47GscM2G+lbM6WL7c8SzMBHjtEGdh5pbzvtfwWwr8zNeCxWxSAQ34Z97ggR706pfuNUk7w2DivgeNeLrS/InYjYMVX0QDnA1Z+mwTwwqE5nh/J7P7lrxewcWEmH1UCbHThs+ZH0cJXwE5vk/w/pOSjyoUa3S/AesnLlw0va1z5ssHVd/3rwj0/jI67DOsZr8b3wbIf75MLd0wrU9L9ASzb8T68Msv/cqzn12TJvsJG193leHfELq12Q5p6Z8q8mxKbXhpt5at/UXRbYeW7G4zvWlG5r2ErYf0blLQ6s+Ld6jMPkxvQdEqz9N1G2OoeUoXSTHmviPF1ETb33UHY9C7/tdLseTf4esn1FIeMvs2FzQ9iUTxCyewIlsbAHkcpvW3Ni/eUGF9TYU/frsJep90pnFNpfs5dR+Gg0wxT+rYUdjyQ9Glp/r4NhcMOnH0J7H7UbKPzSHM8LinYt5lw6JngOX1bCQef6v8YOOY8/x7AEY/lSOrbRzj8wStJfbsIJ3h00hPgwIcmAawOLOmABV9F4WjfDsJJHl+YcoNusUkneQBpVt/ywpIEWABu6PtDOIVvceFg3+tNOodv6bOWJBGwJB3g0iMc7ns1wll8C49wAt9z4Ty+dYUB7g2cwvdMOJNvVWGAewMn8T0WzuVbUxjg3sBpfI+Es/lWFAa4N3Ai3wPhdL7fwgAvAEsBYKkC/PlkEk47wNVGWJICS9YBrjbCuXz/jHBK31ojLGmBBeD2wFIEWNih3+3RSX0rjbAkBhaAAQa43A59+lz4RL6FhAHuDSwAbwL8+eQXnhNhgAFOv0MDDDDApXfoE+E5MwsD3BxYAAaYP8EA7zHAh8Jz8kcYYIAB3mmPBhhggAsDC8CbAH8++YXn5FUWwAADDDDAAAMM8IbAAjDAAAMMMMAAAwwwwAADDHBq4My+X8Jz5hdmgplggAEGGGCAAQYYYIABBhhggAHmig6AAQYYYIABBrgpMPcm9bw3ibsLAQYYYIAB3gJ4AAwwL6PPfTknq9MIAwwwwABv/yeY86K7DzDA3YF5ZgPAAPcA5rlJLX158hnAADcB5umjLX0B7g7ME8C3AZZ8Azyy/hUWgHWARxHgMdij3+zQADccYbkEFnbo6iP8p7QSwGMwwu8GOOcIC8B6wKMA8BgIv/ZNOMICMMAI3/XNJ1zQF+DuwFmEj0vLJVzSF+DuwDmEz0rLJFzUF+DuwBmEz0vLI1zW998O46/E+gksWXzrAI9EwJe/frmAx2CE1wc4zQhXHuBo4R+lpRCu7Ru8Sf8oDeDiI/yztATC1X0jhX+XFn+fg9QHDhO+01m0cAff1MAjHfAYCCv6Bo+w9AAOEb7bWaRwF9//lRhws+hIKtzGN0D4QWlhtwxLI2Bv4UedBQm38nUWfthZiHAzX1fhp51FHOwgrYHFzVdGTuF+vn7CbzrzFu7o6yX8rjNf4Z6+PsJvO/MU7ur7t0VrXllYmyGx9PU1F17pzOuUNGkNbCu8VpmPcHPfrxrNeGV5aRbE0t7XTlihMnPhHXy/a7TgFZ2l6RLLHr4mQ6zVmKXwPr7qQ6zYmFgRy06+Bz0q8oruylSIZTNfRWL1wkSfWDb0PSpSg1dMVrZEvCfvSY+LukqNiagZX/+o0TyyYGxamIiK8a8fM/rn5P/8Da5qX/I7i7h7+F41+QxXvS+R98i3/t2xS2508YnoS55lPvznx0aR9WRdF7wqVSb+zcN3vcvkmwu8S2UW+POB7+s6q7xCgPdNn6VeBML7sNB6r/Phvdspb+UaYvNWjqQ2prrOxpTW2Zi6OhtTVF9l6mkKTR2EEEIIIYQQQgghhBBCCCGEEEIIIYSQMf4DzvnIyvo+/z4AAAAASUVORK5CYII=</file></questiontext>
    <defaultgrade>0</defaultgrade>
    <penalty>0.3333333</penalty>
  </question>
  <question type="multichoice">
    <name><text>One choice</text></name>
    <questiontext format="html"><text><![CDATA[<p>Which node sets the pace of the heart?</p>]]></text></questiontext>
    <generalfeedback format="html"><text><![CDATA[<p>Its cells reach threshold first.</p>]]></text></generalfeedback>
    <defaultgrade>1</defaultgrade>
    <penalty>0.3333333</penalty>
    <single>true</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>abc</answernumbering>
    <correctfeedback format="html"><text>All right.</text></correctfeedback>
    <partiallycorrectfeedback format="html"><text>Partly right.</text></partiallycorrectfeedback>
    <incorrectfeedback format="html"><text>Not right.</text></incorrectfeedback>
    <answer fraction="100" format="html"><text>Sinoatrial</text><feedback format="html"><text>Yes.</text></feedback></answer>
    <answer fraction="0" format="html"><text>Atrioventricular</text><feedback format="html"><text>It only delays the beat.</text></feedback></answer>
    <answer fraction="0" format="html"><text>Virchow</text></answer>
    <hint format="html"><text>It lies in the right atrium.</text></hint>
    <hint format="html"><text>One try is left.</text></hint>
  </question>
  <question type="multichoice">
    <name><text>Several choices</text></name>
    <questiontext format="html"><text><![CDATA[<p>Which vessels carry blood that is poor in oxygen?</p>]]></text></questiontext>
    <defaultgrade>2</defaultgrade>
    <penalty>0.3333333</penalty>
    <single>false</single>
    <shuffleanswers>1</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <correctfeedback format="html"><text>All right.</text></correctfeedback>
    <partiallycorrectfeedback format="html"><text>Partly right.</text></partiallycorrectfeedback>
    <incorrectfeedback format="html"><text>Not right.</text></incorrectfeedback>
    <shownumcorrect/>
    <answer fraction="50" format="html"><text>Pulmonary trunk</text></answer>
    <answer fraction="50" format="html"><text>Superior vena cava</text></answer>
    <answer fraction="-50" format="html"><text>Aorta</text></answer>
    <answer fraction="-50" format="html"><text>Pulmonary vein</text></answer>
    <hint format="html"><text>Two of them do.</text><shownumcorrect/></hint>
    <hint format="html"><text>One try is left.</text><shownumcorrect/><clearwrong/></hint>
  </question>
  <question type="truefalse">
    <name><text>True or false</text></name>
    <questiontext format="html"><text><![CDATA[<p>The mitral valve has three cusps.</p>]]></text></questiontext>
    <defaultgrade>1</defaultgrade>
    <penalty>0.3333333</penalty>
    <answer fraction="0"><text>true</text><feedback format="html"><text>It has two.</text></feedback></answer>
    <answer fraction="100"><text>false</text><feedback format="html"><text>Right: it has two.</text></feedback></answer>
  </question>
  <question type="shortanswer">
    <name><text>Short answer 1</text></name>
    <questiontext format="html"><text><![CDATA[<p>Name the bone of the upper arm.</p>]]></text></questiontext>
    <defaultgrade>1</defaultgrade>
    <penalty>0.3333333</penalty>
    <usecase>0</usecase>
    <answer fraction="100"><text>Humerus</text></answer>
    <hint format="html"><text>It begins with H.</text></hint>
    <hint format="html"><text>One try is left.</text></hint>
  </question>
  <question type="shortanswer">
    <name><text>Short answer 2</text></name>
    <questiontext format="html"><text><![CDATA[<p>Name the bone of the thigh.</p>]]></text></questiontext>
    <defaultgrade>1</defaultgrade>
    <penalty>0.3333333</penalty>
    <usecase>0</usecase>
    <answer fraction="100"><text>Femur</text></answer>
    <hint format="html"><text>It begins with F.</text></hint>
    <hint format="html"><text>One try is left.</text></hint>
  </question>
  <question type="shortanswer">
    <name><text>Short answer 3</text></name>
    <questiontext format="html"><text><![CDATA[<p>Name the bone of the kneecap.</p>]]></text></questiontext>
    <defaultgrade>1</defaultgrade>
    <penalty>0.3333333</penalty>
    <usecase>0</usecase>
    <answer fraction="100"><text>Patella</text></answer>
    <hint format="html"><text>It begins with P.</text></hint>
    <hint format="html"><text>One try is left.</text></hint>
  </question>
  <question type="shortanswer">
    <name><text>Short answer 4</text></name>
    <questiontext format="html"><text><![CDATA[<p>Name the collar bone.</p>]]></text></questiontext>
    <defaultgrade>1</defaultgrade>
    <penalty>0.3333333</penalty>
    <usecase>0</usecase>
    <answer fraction="100"><text>Clavicle</text></answer>
    <hint format="html"><text>It begins with C.</text></hint>
    <hint format="html"><text>One try is left.</text></hint>
  </question>
  <question type="randomsamatch">
    <name><text>Random short-answer matching</text></name>
    <questiontext format="html"><text><![CDATA[<p>Match each request to its bone.</p>]]></text></questiontext>
    <defaultgrade>3</defaultgrade>
    <penalty>0.3333333</penalty>
    <correctfeedback format="html"><text>All right.</text></correctfeedback>
    <partiallycorrectfeedback format="html"><text>Partly right.</text></partiallycorrectfeedback>
    <incorrectfeedback format="html"><text>Not right.</text></incorrectfeedback>
    <shownumcorrect/>
    <choose>3</choose>
    <subcats>0</subcats>
    <hint format="html"><text>Think of where each lies.</text><shownumcorrect/></hint>
    <hint format="html"><text>One try is left.</text><shownumcorrect/><clearwrong/></hint>
  </question>
  <question type="numerical">
    <name><text>Number</text></name>
    <questiontext format="html"><text><![CDATA[<p>Find the pulse pressure at 120/80, in mmHg.</p>]]></text></questiontext>
    <defaultgrade>1</defaultgrade>
    <penalty>0.3333333</penalty>
    <answer fraction="100"><text>40</text><feedback format="html"><text>Yes.</text></feedback><tolerance>0</tolerance></answer>
    <hint format="html"><text>Subtract.</text></hint>
    <hint format="html"><text>One try is left.</text></hint>
  </question>
  <question type="numerical">
    <name><text>Number with a typed unit</text></name>
    <questiontext format="html"><text><![CDATA[<p>How long is one beat at 60 beats a minute? Type the unit.</p>]]></text></questiontext>
    <defaultgrade>1</defaultgrade>
    <penalty>0.3333333</penalty>
    <answer fraction="100"><text>1</text><tolerance>0</tolerance></answer>
    <units><unit><multiplier>1</multiplier><unit_name>s</unit_name></unit><unit><multiplier>1000</multiplier><unit_name>ms</unit_name></unit></units>
    <unitgradingtype>1</unitgradingtype>
    <unitpenalty>0.5</unitpenalty>
    <showunits>0</showunits>
    <unitsleft>0</unitsleft>
  </question>
  <question type="numerical">
    <name><text>Number with unit buttons</text></name>
    <questiontext format="html"><text><![CDATA[<p>What is the output of a heart that ejects 70 mL 70 times?</p>]]></text></questiontext>
    <defaultgrade>1</defaultgrade>
    <penalty>0.3333333</penalty>
    <answer fraction="100"><text>4.9</text><tolerance>0.05</tolerance></answer>
    <units><unit><multiplier>1</multiplier><unit_name>L</unit_name></unit><unit><multiplier>1000</multiplier><unit_name>mL</unit_name></unit></units>
    <unitgradingtype>1</unitgradingtype>
    <unitpenalty>0.5</unitpenalty>
    <showunits>1</showunits>
    <unitsleft>0</unitsleft>
    <hint format="html"><text>Multiply.</text></hint>
    <hint format="html"><text>One try is left.</text></hint>
  </question>
  <question type="numerical">
    <name><text>Number with a unit menu before it</text></name>
    <questiontext format="html"><text><![CDATA[<p>Two tablets that cost EGP 6 each cost _____ in all.</p>]]></text></questiontext>
    <defaultgrade>1</defaultgrade>
    <penalty>0.3333333</penalty>
    <answer fraction="100"><text>12</text><tolerance>0</tolerance></answer>
    <units><unit><multiplier>1</multiplier><unit_name>EGP</unit_name></unit><unit><multiplier>100</multiplier><unit_name>PT</unit_name></unit></units>
    <unitgradingtype>1</unitgradingtype>
    <unitpenalty>0.5</unitpenalty>
    <showunits>2</showunits>
    <unitsleft>1</unitsleft>
  </question>
  <question type="calculated">
    <name><text>Calculated</text></name>
    <questiontext format="html"><text><![CDATA[<p>A child weighs {kg} kg. How many mg is a dose of 15 mg/kg?</p>]]></text></questiontext>
    <generalfeedback format="html"><text><![CDATA[<p>The dose is 15 times {kg}.</p>]]></text></generalfeedback>
    <defaultgrade>1</defaultgrade>
    <penalty>0.3333333</penalty>
    <synchronize>0</synchronize>
    <answer fraction="100"><text>{kg}*15</text><tolerance>0.01</tolerance><tolerancetype>1</tolerancetype><correctanswerformat>1</correctanswerformat><correctanswerlength>0</correctanswerlength></answer>
    <unitgradingtype>0</unitgradingtype>
    <unitpenalty>0.1</unitpenalty>
    <showunits>3</showunits>
    <unitsleft>0</unitsleft>
    <dataset_definitions>
      <dataset_definition><status><text>private</text></status><name><text>kg</text></name><type>calculated</type><distribution><text>uniform</text></distribution><minimum><text>12</text></minimum><maximum><text>24</text></maximum><decimals><text>0</text></decimals><itemcount>3</itemcount><number_of_items>3</number_of_items><dataset_items><dataset_item><number>1</number><value>12</value></dataset_item><dataset_item><number>2</number><value>18</value></dataset_item><dataset_item><number>3</number><value>24</value></dataset_item></dataset_items></dataset_definition>
    </dataset_definitions>
    <hint format="html"><text>Multiply.</text></hint>
    <hint format="html"><text>One try is left.</text></hint>
  </question>
  <question type="calculated">
    <name><text>Calculated with a unit menu</text></name>
    <questiontext format="html"><text><![CDATA[<p>A drip runs at {rate} mL an hour. How much runs in 4 hours?</p>]]></text></questiontext>
    <defaultgrade>1</defaultgrade>
    <penalty>0.3333333</penalty>
    <synchronize>0</synchronize>
    <answer fraction="100"><text>{rate}*4</text><tolerance>0.01</tolerance><tolerancetype>1</tolerancetype><correctanswerformat>1</correctanswerformat><correctanswerlength>0</correctanswerlength></answer>
    <unitgradingtype>1</unitgradingtype>
    <unitpenalty>0.5</unitpenalty>
    <showunits>2</showunits>
    <unitsleft>0</unitsleft>
    <units><unit><multiplier>1</multiplier><unit_name>mL</unit_name></unit><unit><multiplier>0.001</multiplier><unit_name>L</unit_name></unit></units>
    <dataset_definitions>
      <dataset_definition><status><text>private</text></status><name><text>rate</text></name><type>calculated</type><distribution><text>uniform</text></distribution><minimum><text>50</text></minimum><maximum><text>125</text></maximum><decimals><text>0</text></decimals><itemcount>3</itemcount><number_of_items>3</number_of_items><dataset_items><dataset_item><number>1</number><value>50</value></dataset_item><dataset_item><number>2</number><value>75</value></dataset_item><dataset_item><number>3</number><value>125</value></dataset_item></dataset_items></dataset_definition>
    </dataset_definitions>
  </question>
  <question type="calculatedsimple">
    <name><text>Calculated, simple</text></name>
    <questiontext format="html"><text><![CDATA[<p>A pulse has {beats} beats in 15 seconds. How many has it in a minute?</p>]]></text></questiontext>
    <defaultgrade>1</defaultgrade>
    <penalty>0.3333333</penalty>
    <synchronize>0</synchronize>
    <answer fraction="100"><text>{beats}*4</text><tolerance>0.01</tolerance><tolerancetype>1</tolerancetype><correctanswerformat>1</correctanswerformat><correctanswerlength>0</correctanswerlength></answer>
    <unitgradingtype>0</unitgradingtype>
    <unitpenalty>0.1</unitpenalty>
    <showunits>3</showunits>
    <unitsleft>0</unitsleft>
    <dataset_definitions>
      <dataset_definition><status><text>private</text></status><name><text>beats</text></name><type>calculatedsimple</type><distribution><text>uniform</text></distribution><minimum><text>16</text></minimum><maximum><text>22</text></maximum><decimals><text>0</text></decimals><itemcount>3</itemcount><number_of_items>3</number_of_items><dataset_items><dataset_item><number>1</number><value>16</value></dataset_item><dataset_item><number>2</number><value>19</value></dataset_item><dataset_item><number>3</number><value>22</value></dataset_item></dataset_items></dataset_definition>
    </dataset_definitions>
  </question>
  <question type="calculatedmulti">
    <name><text>Calculated, one choice</text></name>
    <questiontext format="html"><text><![CDATA[<p>A ventricle fills to {full} mL and empties to 50 mL. What is its stroke volume?</p>]]></text></questiontext>
    <defaultgrade>1</defaultgrade>
    <penalty>0.3333333</penalty>
    <synchronize>0</synchronize>
    <single>1</single>
    <answernumbering>abc</answernumbering>
    <shuffleanswers>1</shuffleanswers>
    <correctfeedback format="html"><text>All right.</text></correctfeedback>
    <partiallycorrectfeedback format="html"><text>Partly right.</text></partiallycorrectfeedback>
    <incorrectfeedback format="html"><text>Not right.</text></incorrectfeedback>
    <answer fraction="100"><text>{={full}-50} mL</text><tolerance>0.01</tolerance><tolerancetype>1</tolerancetype><correctanswerformat>1</correctanswerformat><correctanswerlength>0</correctanswerlength></answer>
    <answer fraction="0"><text>{={full}+50} mL</text><tolerance>0.01</tolerance><tolerancetype>1</tolerancetype><correctanswerformat>1</correctanswerformat><correctanswerlength>0</correctanswerlength></answer>
    <answer fraction="0"><text>{={full}} mL</text><tolerance>0.01</tolerance><tolerancetype>1</tolerancetype><correctanswerformat>1</correctanswerformat><correctanswerlength>0</correctanswerlength></answer>
    <dataset_definitions>
      <dataset_definition><status><text>private</text></status><name><text>full</text></name><type>calculatedsimple</type><distribution><text>uniform</text></distribution><minimum><text>110</text></minimum><maximum><text>135</text></maximum><decimals><text>0</text></decimals><itemcount>3</itemcount><number_of_items>3</number_of_items><dataset_items><dataset_item><number>1</number><value>110</value></dataset_item><dataset_item><number>2</number><value>120</value></dataset_item><dataset_item><number>3</number><value>135</value></dataset_item></dataset_items></dataset_definition>
    </dataset_definitions>
  </question>
  <question type="calculatedmulti">
    <name><text>Calculated, several choices</text></name>
    <questiontext format="html"><text><![CDATA[<p>Which of these equal {grams} g?</p>]]></text></questiontext>
    <defaultgrade>1</defaultgrade>
    <penalty>0.3333333</penalty>
    <synchronize>0</synchronize>
    <single>0</single>
    <answernumbering>abc</answernumbering>
    <shuffleanswers>1</shuffleanswers>
    <correctfeedback format="html"><text>All right.</text></correctfeedback>
    <partiallycorrectfeedback format="html"><text>Partly right.</text></partiallycorrectfeedback>
    <incorrectfeedback format="html"><text>Not right.</text></incorrectfeedback>
    <answer fraction="50"><text>{={grams}*1000} mg</text><tolerance>0.01</tolerance><tolerancetype>1</tolerancetype><correctanswerformat>1</correctanswerformat><correctanswerlength>0</correctanswerlength></answer>
    <answer fraction="50"><text>{={grams}*100} cg</text><tolerance>0.01</tolerance><tolerancetype>1</tolerancetype><correctanswerformat>1</correctanswerformat><correctanswerlength>0</correctanswerlength></answer>
    <answer fraction="-100"><text>{={grams}*10} mg</text><tolerance>0.01</tolerance><tolerancetype>1</tolerancetype><correctanswerformat>1</correctanswerformat><correctanswerlength>0</correctanswerlength></answer>
    <dataset_definitions>
      <dataset_definition><status><text>private</text></status><name><text>grams</text></name><type>calculatedsimple</type><distribution><text>uniform</text></distribution><minimum><text>2</text></minimum><maximum><text>5</text></maximum><decimals><text>0</text></decimals><itemcount>3</itemcount><number_of_items>3</number_of_items><dataset_items><dataset_item><number>1</number><value>2</value></dataset_item><dataset_item><number>2</number><value>3</value></dataset_item><dataset_item><number>3</number><value>5</value></dataset_item></dataset_items></dataset_definition>
    </dataset_definitions>
  </question>
  <question type="matching">
    <name><text>Matching</text></name>
    <questiontext format="html"><text><![CDATA[<p>Match each deficiency to its vitamin.</p>]]></text></questiontext>
    <defaultgrade>3</defaultgrade>
    <penalty>0.3333333</penalty>
    <shuffleanswers>true</shuffleanswers>
    <correctfeedback format="html"><text>All right.</text></correctfeedback>
    <partiallycorrectfeedback format="html"><text>Partly right.</text></partiallycorrectfeedback>
    <incorrectfeedback format="html"><text>Not right.</text></incorrectfeedback>
    <shownumcorrect/>
    <subquestion format="html"><text>Scurvy</text><answer><text>C</text></answer></subquestion>
    <subquestion format="html"><text>Rickets</text><answer><text>D</text></answer></subquestion>
    <subquestion format="html"><text>Osteomalacia</text><answer><text>D</text></answer></subquestion>
    <subquestion format="html"><text></text><answer><text>K</text></answer></subquestion>
    <hint format="html"><text>One vitamin is used twice.</text><shownumcorrect/></hint>
    <hint format="html"><text>One try is left.</text><shownumcorrect/><clearwrong/></hint>
  </question>
  <question type="gapselect">
    <name><text>Missing words</text></name>
    <questiontext format="html"><text><![CDATA[<p>Bile is made in the [[1]] and is [[3]]-green.</p>]]></text></questiontext>
    <defaultgrade>2</defaultgrade>
    <penalty>0.3333333</penalty>
    <shuffleanswers>1</shuffleanswers>
    <correctfeedback format="html"><text>All right.</text></correctfeedback>
    <partiallycorrectfeedback format="html"><text>Partly right.</text></partiallycorrectfeedback>
    <incorrectfeedback format="html"><text>Not right.</text></incorrectfeedback>
    <shownumcorrect/>
    <selectoption><text>liver</text><group>1</group></selectoption>
    <selectoption><text>gall-bladder</text><group>1</group></selectoption>
    <selectoption><text>yellow</text><group>2</group></selectoption>
    <selectoption><text>blue</text><group>2</group></selectoption>
    <hint format="html"><text>The largest gland makes it.</text><shownumcorrect/></hint>
    <hint format="html"><text>One try is left.</text><shownumcorrect/><clearwrong/></hint>
  </question>
  <question type="cloze">
    <name><text>Cloze with boxes and menus</text></name>
    <questiontext format="html"><text><![CDATA[<p>The {1:SHORTANSWER:=aorta#Yes.~%50%artery#Which one?} leaves the {1:MULTICHOICE:right#That one feeds the lungs.~=left} ventricle, and the venae cavae enter the {1:MULTICHOICE_S:=right~left} atrium.</p><p>Its valve has {2:NUMERICAL:=3:0#Three it is.} cusps. The symbol of the ion that starts a contraction is {1:SHORTANSWER_C:=Ca}.</p>]]></text></questiontext>
    <generalfeedback format="html"><text><![CDATA[<p>The left heart feeds the body.</p>]]></text></generalfeedback>
    <defaultgrade>6</defaultgrade>
    <penalty>0.3333333</penalty>
    <hint format="html"><text>Follow the blood.</text><shownumcorrect/></hint>
    <hint format="html"><text>One try is left.</text><shownumcorrect/><clearwrong/></hint>
  </question>
  <question type="cloze">
    <name><text>Cloze with buttons and tick boxes</text></name>
    <questiontext format="html"><text><![CDATA[<p>The thickest wall is that of the {1:MULTICHOICE_V:right atrium#It is thin.~=left ventricle#Yes.~%50%right ventricle}</p><p>The first heart sound begins {1:MULTICHOICE_HS:=systole~diastole}</p><p>Tick the semilunar valves. {2:MULTIRESPONSE:=aortic#One of two.~=pulmonary~mitral#It has cords.}</p><p>Tick the branches of the aortic arch. {2:MULTIRESPONSE_HS:=brachiocephalic~=left subclavian~coronary}</p>]]></text></questiontext>
    <defaultgrade>6</defaultgrade>
    <penalty>0.3333333</penalty>
    <hint format="html"><text>Think of pressure.</text><shownumcorrect/></hint>
    <hint format="html"><text>One try is left.</text><shownumcorrect/><clearwrong/></hint>
  </question>
  <question type="ddwtos">
    <name><text>Drag words</text></name>
    <questiontext format="html"><text><![CDATA[<p>The mitral valve is on the [[1]], the aortic on the [[1]] and the tricuspid on the [[2]].</p><p>Blood takes up [[4]] in the [[7]], and the apex points [[6]].</p>]]></text></questiontext>
    <generalfeedback format="html"><text><![CDATA[<p>The left heart is the systemic pump.</p>]]></text></generalfeedback>
    <defaultgrade>6</defaultgrade>
    <penalty>0.3333333</penalty>
    <shuffleanswers>1</shuffleanswers>
    <correctfeedback format="html"><text>All right.</text></correctfeedback>
    <partiallycorrectfeedback format="html"><text>Partly right.</text></partiallycorrectfeedback>
    <incorrectfeedback format="html"><text>Not right.</text></incorrectfeedback>
    <shownumcorrect/>
    <dragbox><text>left</text><group>1</group><infinite/></dragbox>
    <dragbox><text>right</text><group>1</group></dragbox>
    <dragbox><text>mid-line</text><group>1</group></dragbox>
    <dragbox><text><![CDATA[O<sub>2</sub>]]></text><group>2</group></dragbox>
    <dragbox><text><![CDATA[CO<sub>2</sub>]]></text><group>2</group></dragbox>
    <dragbox><text>left</text><group>3</group></dragbox>
    <dragbox><text>air-sacs</text><group>2</group></dragbox>
    <dragbox><text>right</text><group>3</group></dragbox>
    <hint format="html"><text>One word is used twice.</text><shownumcorrect/></hint>
    <hint format="html"><text>One try is left.</text><shownumcorrect/><clearwrong/></hint>
  </question>
  <question type="ddwtos">
    <name><text>Drag words with twins</text></name>
    <questiontext format="html"><text><![CDATA[<p>A hand has [[1]] metacarpals, and a foot has [[2]] metatarsals.</p>]]></text></questiontext>
    <defaultgrade>2</defaultgrade>
    <penalty>0.3333333</penalty>
    <shuffleanswers>1</shuffleanswers>
    <correctfeedback format="html"><text>All right.</text></correctfeedback>
    <partiallycorrectfeedback format="html"><text>Partly right.</text></partiallycorrectfeedback>
    <incorrectfeedback format="html"><text>Not right.</text></incorrectfeedback>
    <shownumcorrect/>
    <dragbox><text>five</text><group>1</group></dragbox>
    <dragbox><text>five</text><group>1</group></dragbox>
    <dragbox><text>seven</text><group>1</group></dragbox>
  </question>
  <question type="ddimageortext">
    <name><text>Drag onto an image</text></name>
    <questiontext format="html"><text><![CDATA[<p>Label the chambers, and colour the ventricles by their blood.</p>]]></text></questiontext>
    <generalfeedback format="html"><text><![CDATA[<p>The left ventricle has the thicker wall.</p>]]></text></generalfeedback>
    <defaultgrade>6</defaultgrade>
    <penalty>0.3333333</penalty>
    <shuffleanswers/>
    <correctfeedback format="html"><text>All right.</text></correctfeedback>
    <partiallycorrectfeedback format="html"><text>Partly right.</text></partiallycorrectfeedback>
    <incorrectfeedback format="html"><text>Not right.</text></incorrectfeedback>
    <shownumcorrect/>
    <file name="heart.png" encoding="base64">iVBORw0KGgoAAAANSUhEUgAAAeAAAAFoCAMAAAC46dgSAAAADFBMVEX///+CMjyWuebwoKDw7VysAAAI4UlEQVR42u3dWYKsNhBEUWVp/3v273MXUIBy1o1vuy3H6VTXAGIMQgghhBBCCCGEEEIIIYQQQgghhBBCCCGEEEIIIYQQQgghpFCElXYTvQ4rbUubqLw6Ky1oG9xdnZXWxg2prs5Km+i6Nldnpa10nZqrs9KGuubN1VlpW13D5uqstCjvJ7S4J//xCfG90j5XcS3uJ+lVdiV+TXuX2WWl8252I163vaFsu9L5PNsQ6+H+QLZa6XyfDYjVda+MDVY6V9Oc2ET33Fh5pVMnfYXtdE+N9VY6NdOT2Jj3mFhppVM7/YQdeJWIHXgbEvvwHhKvrnRapZOwG+8R8dJKp2W6CLvyLhG78rYh9uY9IH630umR+sIRvu+EI3zrC4fwfhM/Xun0S2nhMN/HwmG+pYXjeL+In6x0eqeqcKzvE+FY36rC0b73haN9awrH+94VjvetKJyA9y/xjZXOuBQTTuJ7QziJbzXhLL7/E/610jmzCOOrJpzHt5KwJAWWvBt0rU06k+/1CGfyrTPCuXyvhHP5VhHO5nsunM23iHA633+FT1Y6ZzphBnh5hCU1sDDAqyOc0LfACKf0PRRO6ZtfGODewEl9D4ST+mYXBrg3cFrfL+G0vrmFAd4F+PPJK/z/lc6ZV5gBfj3CUgJYAAaYHfpwj87sm3iPBrg3sBQBltw7dN49OrfvvyOc2zftCAMMMMAAAwwwwAADDDDAAANcyffgJLw5EWaC8QUYYIABBhhggAEGGGCAAQaYKzq2vOqOa7K46A7gFsBcF82F7wAXBObepN47NHcXdh9ggLsDc4d/c1+AuwNzyk5zX4C7A3PSXXNfzqpU8q1wGmnuAea02TYjzHnRvYU58b23MM9ssATmqSuvfAs9Vyf1APPcpPrCPPms9ybNswt7C/P0URdhnh/8hJcnROv68gTwqsL3W4sWrukbLfyktVjhqr5/epM4Xnm40jjeWr6Bwo9bCxMu7fu3NwnhlTcrDeGt5xsj/K61COH6vl+9iTevvF6pN29NX2/ipdJcibvwHvQmbryyulI33sq+B72JD68orNSHt7avD7FSaQ7E/XgPexNjXtFbqTFvB9/j4sROV5RXaqfbhPekNwXj4x9rsFIT3Ua+p8WJuq5YrVRdtxXvRXGvkE9/lu1K9XD78V4W90T56oe4rHTdtinvj+LWfb1Wuu47GscM2G+lbM6WL7c8SzMBHjtEGdh5pbzvtfwWwr8zNeCxWxSAQ34Z97ggR706pfuNUk7w2DivgeNeLrS/InYjYMVX0QDnA1Z+mwTwwqE5nh/J7P7lrxewcWEmH1UCbHThs+ZH0cJXwE5vk/w/pOSjyoUa3S/AesnLlw0va1z5ssHVd/3rwj0/jI67DOsZr8b3wbIf75MLd0wrU9L9ASzb8T68Msv/cqzn12TJvsJG193leHfELq12Q5p6Z8q8mxKbXhpt5at/UXRbYeW7G4zvWlG5r2ErYf0blLQ6s+Ld6jMPkxvQdEqz9N1G2OoeUoXSTHmviPF1ETb33UHY9C7/tdLseTf4esn1FIeMvs2FzQ9iUTxCyewIlsbAHkcpvW3Ni/eUGF9TYU/frsJep90pnFNpfs5dR+Gg0wxT+rYUdjyQ9Glp/r4NhcMOnH0J7H7UbKPzSHM8LinYt5lw6JngOX1bCQef6v8YOOY8/x7AEY/lSOrbRzj8wStJfbsIJ3h00hPgwIcmAawOLOmABV9F4WjfDsJJHl+YcoNusUkneQBpVt/ywpIEWABu6PtDOIVvceFg3+tNOodv6bOWJBGwJB3g0iMc7ns1wll8C49wAt9z4Ty+dYUB7g2cwvdMOJNvVWGAewMn8T0WzuVbUxjg3sBpfI+Es/lWFAa4N3Ai3wPhdL7fwgAvAEsBYKkC/PlkEk47wNVGWJICS9YBrjbCuXz/jHBK31ojLGmBBeD2wFIEWNih3+3RSX0rjbAkBhaAAQa43A59+lz4RL6FhAHuDSwAbwL8+eQXnhNhgAFOv0MDDDDApXfoE+E5MwsD3BxYAAaYP8EA7zHAh8Jz8kcYYIAB3mmPBhhggAsDC8CbAH8++YXn5FUWwAADDDDAAAMM8IbAAjDAAAMMMMAAAwwwwAADDHBq4My+X8Jz5hdmgplggAEGGGCAAQYYYIABBhhggAHmig6AAQYYYIABBrgpMPcm9bw3ibsLAQYYYIAB3gJ4AAwwL6PPfTknq9MIAwwwwABv/yeY86K7DzDA3YF5ZgPAAPcA5rlJLX158hnAADcB5umjLX0B7g7ME8C3AZZ8Azyy/hUWgHWARxHgMdij3+zQADccYbkEFnbo6iP8p7QSwGMwwu8GOOcIC8B6wKMA8BgIv/ZNOMICMMAI3/XNJ1zQF+DuwFmEj0vLJVzSF+DuwDmEz0rLJFzUF+DuwBmEz0vLI1zW998O46/E+gksWXzrAI9EwJe/frmAx2CE1wc4zQhXHuBo4R+lpRCu7Ru8Sf8oDeDiI/yztATC1X0jhX+XFn+fg9QHDhO+01m0cAff1MAjHfAYCCv6Bo+w9AAOEb7bWaRwF9//lRhws+hIKtzGN0D4QWlhtwxLI2Bv4UedBQm38nUWfthZiHAzX1fhp51FHOwgrYHFzVdGTuF+vn7CbzrzFu7o6yX8rjNf4Z6+PsJvO/MU7ur7t0VrXllYmyGx9PU1F17pzOuUNGkNbCu8VpmPcHPfrxrNeGV5aRbE0t7XTlihMnPhHXy/a7TgFZ2l6RLLHr4mQ6zVmKXwPr7qQ6zYmFgRy06+Bz0q8oruylSIZTNfRWL1wkSfWDb0PSpSg1dMVrZEvCfvSY+LukqNiagZX/+o0TyyYGxamIiK8a8fM/rn5P/8Da5qX/I7i7h7+F41+QxXvS+R98i3/t2xS2508YnoS55lPvznx0aR9WRdF7wqVSb+zcN3vcvkmwu8S2UW+POB7+s6q7xCgPdNn6VeBML7sNB6r/Phvdspb+UaYvNWjqQ2prrOxpTW2Zi6OhtTVF9l6mkKTR2EEEIIIYQQQgghhBBCCCGEEEIIIYSQMf4DzvnIyvo+/z4AAAAASUVORK5CYII=</file>
    <drag><no>1</no><text>Atrium</text><draggroup>1</draggroup><infinite/></drag>
    <drag><no>2</no><text>Right ventricle</text><draggroup>1</draggroup></drag>
    <drag><no>3</no><text>Left ventricle</text><draggroup>1</draggroup></drag>
    <drag><no>4</no><text>Blue</text><draggroup>2</draggroup><file name="dot.png" encoding="base64">iVBORw0KGgoAAAANSUhEUgAAACQAAAAkCAMAAADW3miqAAAADFBMVEX///+CMjyWuebwoKDw7VysAAAAZ0lEQVR42t3UQQ6AIAxEUer9D02MFhRp58ewYtYvXUA7pfyIXdEiczYmIEfPjA3EmTIfNSM3k+alCIrNQyXmVHJQG5UaH0WQSWS7o3WPyf4ObQHbp3Xry66F3R27YNYFrFVgP8VNVwFGJgZvfXzGZwAAAABJRU5ErkJggg==</file></drag>
    <drag><no>5</no><text>Red</text><draggroup>2</draggroup><file name="dot.png" encoding="base64">iVBORw0KGgoAAAANSUhEUgAAACQAAAAkCAMAAADW3miqAAAADFBMVEX///+CMjyWuebwoKDw7VysAAAAZ0lEQVR42t3UQQ6AIAxEURrvf2ditKBIOz+GFbN+6QLaKeVH7IoWmbMxATl6ZmwgzpT5qBm5mTQvRVBsHioxp5KD2qjU+CiCTCLbHa17TPZ3aAvYPq1bX3Yt7O7YBbMuYK0C+yluugooHgkokHriUgAAAABJRU5ErkJggg==</file></drag>
    <drop><text>Upper chamber on your left</text><no>1</no><choice>1</choice><xleft>100</xleft><ytop>75</ytop></drop>
    <drop><text></text><no>2</no><choice>1</choice><xleft>270</xleft><ytop>75</ytop></drop>
    <drop><text>Right ventricle</text><no>3</no><choice>2</choice><xleft>100</xleft><ytop>205</ytop></drop>
    <drop><text></text><no>4</no><choice>3</choice><xleft>265</xleft><ytop>205</ytop></drop>
    <drop><text></text><no>5</no><choice>4</choice><xleft>140</xleft><ytop>260</ytop></drop>
    <drop><text></text><no>6</no><choice>5</choice><xleft>305</xleft><ytop>260</ytop></drop>
    <hint format="html"><text>The patient's right is on your left.</text><shownumcorrect/></hint>
    <hint format="html"><text>One try is left.</text><shownumcorrect/><clearwrong/></hint>
  </question>
  <question type="ddmarker">
    <name><text>Markers</text></name>
    <questiontext format="html"><text><![CDATA[<p>Mark both atria, both inlet valves and the left ventricle.</p>]]></text></questiontext>
    <defaultgrade>5</defaultgrade>
    <penalty>0.3333333</penalty>
    <shuffleanswers/>
    <showmisplaced/>
    <correctfeedback format="html"><text>All right.</text></correctfeedback>
    <partiallycorrectfeedback format="html"><text>Partly right.</text></partiallycorrectfeedback>
    <incorrectfeedback format="html"><text>Not right.</text></incorrectfeedback>
    <shownumcorrect/>
    <file name="heart.png" encoding="base64">iVBORw0KGgoAAAANSUhEUgAAAeAAAAFoCAMAAAC46dgSAAAADFBMVEX///+CMjyWuebwoKDw7VysAAAI4UlEQVR42u3dWYKsNhBEUWVp/3v273MXUIBy1o1vuy3H6VTXAGIMQgghhBBCCCGEEEIIIYQQQgghhBBCCCGEEEIIIYQQQgghpFCElXYTvQ4rbUubqLw6Ky1oG9xdnZXWxg2prs5Km+i6Nldnpa10nZqrs9KGuubN1VlpW13D5uqstCjvJ7S4J//xCfG90j5XcS3uJ+lVdiV+TXuX2WWl8252I163vaFsu9L5PNsQ6+H+QLZa6XyfDYjVda+MDVY6V9Oc2ET33Fh5pVMnfYXtdE+N9VY6NdOT2Jj3mFhppVM7/YQdeJWIHXgbEvvwHhKvrnRapZOwG+8R8dJKp2W6CLvyLhG78rYh9uY9IH630umR+sIRvu+EI3zrC4fwfhM/Xun0S2nhMN/HwmG+pYXjeL+In6x0eqeqcKzvE+FY36rC0b73haN9awrH+94VjvetKJyA9y/xjZXOuBQTTuJ7QziJbzXhLL7/E/610jmzCOOrJpzHt5KwJAWWvBt0rU06k+/1CGfyrTPCuXyvhHP5VhHO5nsunM23iHA633+FT1Y6ZzphBnh5hCU1sDDAqyOc0LfACKf0PRRO6ZtfGODewEl9D4ST+mYXBrg3cFrfL+G0vrmFAd4F+PPJK/z/lc6ZV5gBfj3CUgJYAAaYHfpwj87sm3iPBrg3sBQBltw7dN49OrfvvyOc2zftCAMMMMAAAwwwwAADDDDAAANcyffgJLw5EWaC8QUYYIABBhhggAEGGGCAAQaYKzq2vOqOa7K46A7gFsBcF82F7wAXBObepN47NHcXdh9ggLsDc4d/c1+AuwNzyk5zX4C7A3PSXXNfzqpU8q1wGmnuAea02TYjzHnRvYU58b23MM9ssATmqSuvfAs9Vyf1APPcpPrCPPms9ybNswt7C/P0URdhnh/8hJcnROv68gTwqsL3W4sWrukbLfyktVjhqr5/epM4Xnm40jjeWr6Bwo9bCxMu7fu3NwnhlTcrDeGt5xsj/K61COH6vl+9iTevvF6pN29NX2/ipdJcibvwHvQmbryyulI33sq+B72JD68orNSHt7avD7FSaQ7E/XgPexNjXtFbqTFvB9/j4sROV5RXaqfbhPekNwXj4x9rsFIT3Ua+p8WJuq5YrVRdtxXvRXGvkE9/lu1K9XD78V4W90T56oe4rHTdtinvj+LWfb1Wuu47GscM2G+lbM6WL7c8SzMBHjtEGdh5pbzvtfwWwr8zNeCxWxSAQ34Z97ggR706pfuNUk7w2DivgeNeLrS/InYjYMVX0QDnA1Z+mwTwwqE5nh/J7P7lrxewcWEmH1UCbHThs+ZH0cJXwE5vk/w/pOSjyoUa3S/AesnLlw0va1z5ssHVd/3rwj0/jI67DOsZr8b3wbIf75MLd0wrU9L9ASzb8T68Msv/cqzn12TJvsJG193leHfELq12Q5p6Z8q8mxKbXhpt5at/UXRbYeW7G4zvWlG5r2ErYf0blLQ6s+Ld6jMPkxvQdEqz9N1G2OoeUoXSTHmviPF1ETb33UHY9C7/tdLseTf4esn1FIeMvs2FzQ9iUTxCyewIlsbAHkcpvW3Ni/eUGF9TYU/frsJep90pnFNpfs5dR+Gg0wxT+rYUdjyQ9Glp/r4NhcMOnH0J7H7UbKPzSHM8LinYt5lw6JngOX1bCQef6v8YOOY8/x7AEY/lSOrbRzj8wStJfbsIJ3h00hPgwIcmAawOLOmABV9F4WjfDsJJHl+YcoNusUkneQBpVt/ywpIEWABu6PtDOIVvceFg3+tNOodv6bOWJBGwJB3g0iMc7ns1wll8C49wAt9z4Ty+dYUB7g2cwvdMOJNvVWGAewMn8T0WzuVbUxjg3sBpfI+Es/lWFAa4N3Ai3wPhdL7fwgAvAEsBYKkC/PlkEk47wNVGWJICS9YBrjbCuXz/jHBK31ojLGmBBeD2wFIEWNih3+3RSX0rjbAkBhaAAQa43A59+lz4RL6FhAHuDSwAbwL8+eQXnhNhgAFOv0MDDDDApXfoE+E5MwsD3BxYAAaYP8EA7zHAh8Jz8kcYYIAB3mmPBhhggAsDC8CbAH8++YXn5FUWwAADDDDAAAMM8IbAAjDAAAMMMMAAAwwwwAADDHBq4My+X8Jz5hdmgplggAEGGGCAAQYYYIABBhhggAHmig6AAQYYYIABBrgpMPcm9bw3ibsLAQYYYIAB3gJ4AAwwL6PPfTknq9MIAwwwwABv/yeY86K7DzDA3YF5ZgPAAPcA5rlJLX158hnAADcB5umjLX0B7g7ME8C3AZZ8Azyy/hUWgHWARxHgMdij3+zQADccYbkEFnbo6iP8p7QSwGMwwu8GOOcIC8B6wKMA8BgIv/ZNOMICMMAI3/XNJ1zQF+DuwFmEj0vLJVzSF+DuwDmEz0rLJFzUF+DuwBmEz0vLI1zW998O46/E+gksWXzrAI9EwJe/frmAx2CE1wc4zQhXHuBo4R+lpRCu7Ru8Sf8oDeDiI/yztATC1X0jhX+XFn+fg9QHDhO+01m0cAff1MAjHfAYCCv6Bo+w9AAOEb7bWaRwF9//lRhws+hIKtzGN0D4QWlhtwxLI2Bv4UedBQm38nUWfthZiHAzX1fhp51FHOwgrYHFzVdGTuF+vn7CbzrzFu7o6yX8rjNf4Z6+PsJvO/MU7ur7t0VrXllYmyGx9PU1F17pzOuUNGkNbCu8VpmPcHPfrxrNeGV5aRbE0t7XTlihMnPhHXy/a7TgFZ2l6RLLHr4mQ6zVmKXwPr7qQ6zYmFgRy06+Bz0q8oruylSIZTNfRWL1wkSfWDb0PSpSg1dMVrZEvCfvSY+LukqNiagZX/+o0TyyYGxamIiK8a8fM/rn5P/8Da5qX/I7i7h7+F41+QxXvS+R98i3/t2xS2508YnoS55lPvznx0aR9WRdF7wqVSb+zcN3vcvkmwu8S2UW+POB7+s6q7xCgPdNn6VeBML7sNB6r/Phvdspb+UaYvNWjqQ2prrOxpTW2Zi6OhtTVF9l6mkKTR2EEEIIIYQQQgghhBBCCCGEEEIIIYSQMf4DzvnIyvo+/z4AAAAASUVORK5CYII=</file>
    <drag><no>1</no><text>Atrium</text><noofdrags>2</noofdrags></drag>
    <drag><no>2</no><text>Valve</text><infinite/><noofdrags>0</noofdrags></drag>
    <drag><no>3</no><text>Left ventricle</text><noofdrags>1</noofdrags></drag>
    <drop><no>1</no><shape>circle</shape><coords>155,90;45</coords><choice>1</choice></drop>
    <drop><no>2</no><shape>circle</shape><coords>325,90;45</coords><choice>1</choice></drop>
    <drop><no>3</no><shape>rectangle</shape><coords>130,138;50,24</coords><choice>2</choice></drop>
    <drop><no>4</no><shape>rectangle</shape><coords>300,138;50,24</coords><choice>2</choice></drop>
    <drop><no>5</no><shape>polygon</shape><coords>322,170;392,240;322,320;252,240</coords><choice>3</choice></drop>
    <hint format="html"><text>The atria are on top.</text><shownumcorrect/><options>1</options></hint>
    <hint format="html"><text>One try is left.</text><shownumcorrect/><clearwrong/></hint>
  </question>
  <question type="ddmarker">
    <name><text>Markers with hidden zones</text></name>
    <questiontext format="html"><text><![CDATA[<p>Mark the right ventricle.</p>]]></text></questiontext>
    <defaultgrade>1</defaultgrade>
    <penalty>0.3333333</penalty>
    <correctfeedback format="html"><text>All right.</text></correctfeedback>
    <partiallycorrectfeedback format="html"><text>Partly right.</text></partiallycorrectfeedback>
    <incorrectfeedback format="html"><text>Not right.</text></incorrectfeedback>
    <shownumcorrect/>
    <file name="heart.png" encoding="base64">iVBORw0KGgoAAAANSUhEUgAAAeAAAAFoCAMAAAC46dgSAAAADFBMVEX///+CMjyWuebwoKDw7VysAAAI4UlEQVR42u3dWYKsNhBEUWVp/3v273MXUIBy1o1vuy3H6VTXAGIMQgghhBBCCCGEEEIIIYQQQgghhBBCCCGEEEIIIYQQQgghpFCElXYTvQ4rbUubqLw6Ky1oG9xdnZXWxg2prs5Km+i6Nldnpa10nZqrs9KGuubN1VlpW13D5uqstCjvJ7S4J//xCfG90j5XcS3uJ+lVdiV+TXuX2WWl8252I163vaFsu9L5PNsQ6+H+QLZa6XyfDYjVda+MDVY6V9Oc2ET33Fh5pVMnfYXtdE+N9VY6NdOT2Jj3mFhppVM7/YQdeJWIHXgbEvvwHhKvrnRapZOwG+8R8dJKp2W6CLvyLhG78rYh9uY9IH630umR+sIRvu+EI3zrC4fwfhM/Xun0S2nhMN/HwmG+pYXjeL+In6x0eqeqcKzvE+FY36rC0b73haN9awrH+94VjvetKJyA9y/xjZXOuBQTTuJ7QziJbzXhLL7/E/610jmzCOOrJpzHt5KwJAWWvBt0rU06k+/1CGfyrTPCuXyvhHP5VhHO5nsunM23iHA633+FT1Y6ZzphBnh5hCU1sDDAqyOc0LfACKf0PRRO6ZtfGODewEl9D4ST+mYXBrg3cFrfL+G0vrmFAd4F+PPJK/z/lc6ZV5gBfj3CUgJYAAaYHfpwj87sm3iPBrg3sBQBltw7dN49OrfvvyOc2zftCAMMMMAAAwwwwAADDDDAAANcyffgJLw5EWaC8QUYYIABBhhggAEGGGCAAQaYKzq2vOqOa7K46A7gFsBcF82F7wAXBObepN47NHcXdh9ggLsDc4d/c1+AuwNzyk5zX4C7A3PSXXNfzqpU8q1wGmnuAea02TYjzHnRvYU58b23MM9ssATmqSuvfAs9Vyf1APPcpPrCPPms9ybNswt7C/P0URdhnh/8hJcnROv68gTwqsL3W4sWrukbLfyktVjhqr5/epM4Xnm40jjeWr6Bwo9bCxMu7fu3NwnhlTcrDeGt5xsj/K61COH6vl+9iTevvF6pN29NX2/ipdJcibvwHvQmbryyulI33sq+B72JD68orNSHt7avD7FSaQ7E/XgPexNjXtFbqTFvB9/j4sROV5RXaqfbhPekNwXj4x9rsFIT3Ua+p8WJuq5YrVRdtxXvRXGvkE9/lu1K9XD78V4W90T56oe4rHTdtinvj+LWfb1Wuu47GscM2G+lbM6WL7c8SzMBHjtEGdh5pbzvtfwWwr8zNeCxWxSAQ34Z97ggR706pfuNUk7w2DivgeNeLrS/InYjYMVX0QDnA1Z+mwTwwqE5nh/J7P7lrxewcWEmH1UCbHThs+ZH0cJXwE5vk/w/pOSjyoUa3S/AesnLlw0va1z5ssHVd/3rwj0/jI67DOsZr8b3wbIf75MLd0wrU9L9ASzb8T68Msv/cqzn12TJvsJG193leHfELq12Q5p6Z8q8mxKbXhpt5at/UXRbYeW7G4zvWlG5r2ErYf0blLQ6s+Ld6jMPkxvQdEqz9N1G2OoeUoXSTHmviPF1ETb33UHY9C7/tdLseTf4esn1FIeMvs2FzQ9iUTxCyewIlsbAHkcpvW3Ni/eUGF9TYU/frsJep90pnFNpfs5dR+Gg0wxT+rYUdjyQ9Glp/r4NhcMOnH0J7H7UbKPzSHM8LinYt5lw6JngOX1bCQef6v8YOOY8/x7AEY/lSOrbRzj8wStJfbsIJ3h00hPgwIcmAawOLOmABV9F4WjfDsJJHl+YcoNusUkneQBpVt/ywpIEWABu6PtDOIVvceFg3+tNOodv6bOWJBGwJB3g0iMc7ns1wll8C49wAt9z4Ty+dYUB7g2cwvdMOJNvVWGAewMn8T0WzuVbUxjg3sBpfI+Es/lWFAa4N3Ai3wPhdL7fwgAvAEsBYKkC/PlkEk47wNVGWJICS9YBrjbCuXz/jHBK31ojLGmBBeD2wFIEWNih3+3RSX0rjbAkBhaAAQa43A59+lz4RL6FhAHuDSwAbwL8+eQXnhNhgAFOv0MDDDDApXfoE+E5MwsD3BxYAAaYP8EA7zHAh8Jz8kcYYIAB3mmPBhhggAsDC8CbAH8++YXn5FUWwAADDDDAAAMM8IbAAjDAAAMMMMAAAwwwwAADDHBq4My+X8Jz5hdmgplggAEGGGCAAQYYYIABBhhggAHmig6AAQYYYIABBrgpMPcm9bw3ibsLAQYYYIAB3gJ4AAwwL6PPfTknq9MIAwwwwABv/yeY86K7DzDA3YF5ZgPAAPcA5rlJLX158hnAADcB5umjLX0B7g7ME8C3AZZ8Azyy/hUWgHWARxHgMdij3+zQADccYbkEFnbo6iP8p7QSwGMwwu8GOOcIC8B6wKMA8BgIv/ZNOMICMMAI3/XNJ1zQF+DuwFmEj0vLJVzSF+DuwDmEz0rLJFzUF+DuwBmEz0vLI1zW998O46/E+gksWXzrAI9EwJe/frmAx2CE1wc4zQhXHuBo4R+lpRCu7Ru8Sf8oDeDiI/yztATC1X0jhX+XFn+fg9QHDhO+01m0cAff1MAjHfAYCCv6Bo+w9AAOEb7bWaRwF9//lRhws+hIKtzGN0D4QWlhtwxLI2Bv4UedBQm38nUWfthZiHAzX1fhp51FHOwgrYHFzVdGTuF+vn7CbzrzFu7o6yX8rjNf4Z6+PsJvO/MU7ur7t0VrXllYmyGx9PU1F17pzOuUNGkNbCu8VpmPcHPfrxrNeGV5aRbE0t7XTlihMnPhHXy/a7TgFZ2l6RLLHr4mQ6zVmKXwPr7qQ6zYmFgRy06+Bz0q8oruylSIZTNfRWL1wkSfWDb0PSpSg1dMVrZEvCfvSY+LukqNiagZX/+o0TyyYGxamIiK8a8fM/rn5P/8Da5qX/I7i7h7+F41+QxXvS+R98i3/t2xS2508YnoS55lPvznx0aR9WRdF7wqVSb+zcN3vcvkmwu8S2UW+POB7+s6q7xCgPdNn6VeBML7sNB6r/Phvdspb+UaYvNWjqQ2prrOxpTW2Zi6OhtTVF9l6mkKTR2EEEIIIYQQQgghhBBCCCGEEEIIIYSQMf4DzvnIyvo+/z4AAAAASUVORK5CYII=</file>
    <drag><no>1</no><text>Here</text><noofdrags>1</noofdrags></drag>
    <drop><no>1</no><shape>circle</shape><coords>158,240;70</coords><choice>1</choice></drop>
  </question>
  <question type="ordering">
    <name><text>Ordering</text></name>
    <questiontext format="html"><text><![CDATA[<p>Put the path of a heartbeat in order.</p>]]></text></questiontext>
    <generalfeedback format="html"><text><![CDATA[<p>The beat runs from the atria to the apex.</p>]]></text></generalfeedback>
    <defaultgrade>4</defaultgrade>
    <penalty>0.3333333</penalty>
    <layouttype>VERTICAL</layouttype>
    <selecttype>ALL</selecttype>
    <selectcount>4</selectcount>
    <gradingtype>ABSOLUTE_POSITION</gradingtype>
    <showgrading>SHOW</showgrading>
    <numberingstyle>none</numberingstyle>
    <correctfeedback format="html"><text>All right.</text></correctfeedback>
    <partiallycorrectfeedback format="html"><text>Partly right.</text></partiallycorrectfeedback>
    <incorrectfeedback format="html"><text>Not right.</text></incorrectfeedback>
    <shownumcorrect>1</shownumcorrect>
    <answer fraction="1" format="html"><text>Sinoatrial node</text></answer>
    <answer fraction="2" format="html"><text>Atrioventricular node</text></answer>
    <answer fraction="3" format="html"><text><![CDATA[Bundle of <b>His</b>]]></text></answer>
    <answer fraction="4" format="html"><text>Purkinje fibres</text></answer>
    <hint format="html"><text>It starts in an atrium.</text><shownumcorrect/><options>1</options></hint>
    <hint format="html"><text>One try is left.</text><shownumcorrect/><clearwrong/></hint>
  </question>
  <question type="ordering">
    <name><text>Ordering of a subset</text></name>
    <questiontext format="html"><text><![CDATA[<p>Put these parts of the gut in order, from the mouth.</p>]]></text></questiontext>
    <defaultgrade>2</defaultgrade>
    <penalty>0.3333333</penalty>
    <layouttype>VERTICAL</layouttype>
    <selecttype>RANDOM</selecttype>
    <selectcount>3</selectcount>
    <gradingtype>RELATIVE_NEXT_EXCLUDE_LAST</gradingtype>
    <showgrading>SHOW</showgrading>
    <numberingstyle>none</numberingstyle>
    <correctfeedback format="html"><text>All right.</text></correctfeedback>
    <partiallycorrectfeedback format="html"><text>Partly right.</text></partiallycorrectfeedback>
    <incorrectfeedback format="html"><text>Not right.</text></incorrectfeedback>
    <shownumcorrect>1</shownumcorrect>
    <answer fraction="1" format="html"><text>Oesophagus</text></answer>
    <answer fraction="2" format="html"><text>Stomach</text></answer>
    <answer fraction="3" format="html"><text>Duodenum</text></answer>
    <answer fraction="4" format="html"><text>Ileum</text></answer>
    <answer fraction="5" format="html"><text>Colon</text></answer>
  </question>
  <question type="essay">
    <name><text>Essay, plain</text></name>
    <questiontext format="html"><text><![CDATA[<p>Describe the knee jerk.</p>]]></text></questiontext>
    <generalfeedback format="html"><text><![CDATA[<p>A stretch reflex with one synapse.</p>]]></text></generalfeedback>
    <defaultgrade>1</defaultgrade>
    <penalty>0.3333333</penalty>
    <responseformat>plain</responseformat>
    <responserequired>1</responserequired>
    <responsefieldlines>5</responsefieldlines>
    <attachments>0</attachments>
    <attachmentsrequired>0</attachmentsrequired>
  </question>
  <question type="essay">
    <name><text>Essay, editor</text></name>
    <questiontext format="html"><text><![CDATA[<p>Describe the cardiac cycle.</p>]]></text></questiontext>
    <defaultgrade>1</defaultgrade>
    <penalty>0.3333333</penalty>
    <responseformat>editor</responseformat>
    <responserequired>1</responserequired>
    <responsefieldlines>5</responsefieldlines>
    <attachments>0</attachments>
    <attachmentsrequired>0</attachmentsrequired>
    <responsetemplate format="html"><text><![CDATA[<p><strong>Systole:</strong></p><p><strong>Diastole:</strong></p>]]></text></responsetemplate>
  </question>
  <question type="essay">
    <name><text>Essay, editor with file picker</text></name>
    <questiontext format="html"><text><![CDATA[<p>Describe a normal ECG. You may add a sketch to your text.</p>]]></text></questiontext>
    <defaultgrade>1</defaultgrade>
    <penalty>0.3333333</penalty>
    <responseformat>editorfilepicker</responseformat>
    <responserequired>1</responserequired>
    <responsefieldlines>5</responsefieldlines>
    <attachments>0</attachments>
    <attachmentsrequired>0</attachmentsrequired>
  </question>
  <question type="essay">
    <name><text>Essay with attachments</text></name>
    <questiontext format="html"><text><![CDATA[<p>Describe the brachial plexus, and attach a photo of your drawing.</p>]]></text></questiontext>
    <defaultgrade>1</defaultgrade>
    <penalty>0.3333333</penalty>
    <responseformat>editor</responseformat>
    <responserequired>1</responserequired>
    <responsefieldlines>5</responsefieldlines>
    <attachments>2</attachments>
    <attachmentsrequired>1</attachmentsrequired>
    <maxbytes>2097152</maxbytes>
    <filetypeslist>.jpg,.png,.pdf</filetypeslist>
  </question>
</quiz>
