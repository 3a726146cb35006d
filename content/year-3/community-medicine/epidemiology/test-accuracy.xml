<?xml version="1.0" encoding="UTF-8"?>
<quiz>
  <question type="gapselect">
    <name><text>Measures of accuracy</text></name>
    <questiontext format="html">
      <text><![CDATA[<p>The share of people with a disease who test positive is the test's [[1]]. The share of people without it who test negative is its [[2]]. As the disease becomes rarer, the positive predictive value of the same test [[4]].</p>]]></text>
    </questiontext>
    <generalfeedback format="html">
      <text><![CDATA[<p>Where a disease is rare, more of the positive results are false ones.</p>]]></text>
    </generalfeedback>
    <selectoption><text>sensitivity</text><group>1</group></selectoption>
    <selectoption><text>specificity</text><group>1</group></selectoption>
    <selectoption><text>negative predictive value</text><group>1</group></selectoption>
    <selectoption><text>falls</text><group>2</group></selectoption>
    <selectoption><text>rises</text><group>2</group></selectoption>
    <selectoption><text>stays the same</text><group>2</group></selectoption>
  </question>
</quiz>
